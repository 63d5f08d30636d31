"""Who sits at a game, and how each kind of player comes by a move."""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import dataclass
from itertools import islice
from random import Random
from typing import TYPE_CHECKING, Any

from engines.board import Board
from engines.search.alphabeta import Search, Stop, never
from engines.search.levels import DEFAULT_LEVEL, LEVELS

if TYPE_CHECKING:
    from engines.game import AnyGame

REMEMBERED_PLIES = 100  # Enough to see any repetition that the fifty-move rule leaves room for.


@dataclass(frozen=True)
class Player(ABC):
    name: str

    @abstractmethod
    def choose_move(self, game: AnyGame) -> str | None:
        """A move for `Game.attempt`, or None if this player has none to give by itself."""


@dataclass(frozen=True)
class HumanPlayer(Player):
    def choose_move(self, game: AnyGame) -> None:
        """A person's move comes from outside, straight to `Game.attempt`."""


@dataclass(frozen=True)
class EmptySeat(Player):
    """Holds a place until someone takes it. The game waits meanwhile."""

    name: str = "Nobody"

    def choose_move(self, game: AnyGame) -> None:
        """Nobody is there to choose."""


@dataclass(frozen=True)
class AIPlayer(Player):
    name: str = "Computer"
    level: int = DEFAULT_LEVEL

    def __post_init__(self) -> None:
        if self.level not in LEVELS:
            raise ValueError(f"The levels run from 1 to {len(LEVELS)}, not {self.level}.")

    def choose_move(
        self, game: AnyGame, *, seed: int | None = None, stop: Stop = never
    ) -> str | None:
        if game.outcome:
            return None
        earlier = islice(game.history.current.lineage(), REMEMBERED_PLIES)
        seen = {command.board for command in earlier}
        search = Search(game.evaluation, LEVELS[self.level], Random(seed), seen, stop)
        board: Board[Any] = game.board
        return board.code(search.best(board).move)
