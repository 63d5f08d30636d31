"""Who sits at a game, and how each kind of player comes by a move."""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import dataclass
from itertools import islice
from random import Random
from typing import TYPE_CHECKING, Any

from engines.board import Board, Side
from engines.search.alphabeta import Choice, Search, Stop, never
from engines.search.levels import DEFAULT_LEVEL, LEVELS, Level

if TYPE_CHECKING:
    from engines.game import AnyGame

REMEMBERED_PLIES = 100  # Enough to see any repetition that the fifty-move rule leaves room for.

_GLANCE = Level(depth=2, nodes=1_000, blur=0)  # Quick enough to run between two keys.
_LATE_PLY, _LEVEL_SCORE, _CLEAR_EDGE = 36, 40, 150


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
        board: Board[Any] = game.board
        return board.code(_search(game, LEVELS[self.level], Random(seed), stop).move)

    def accepts_draw(self, game: AnyGame, side: Side) -> bool:
        """Yes when it is behind at a glance, or level with much of the game played."""
        score = _search(game, _GLANCE, Random(), never).score
        lead = score if game.board.turn is side else -score
        is_late = game.history.current.ply >= _LATE_PLY
        return lead < (_LEVEL_SCORE if is_late else -_CLEAR_EDGE)


def _search(game: AnyGame, level: Level, random: Random, stop: Stop) -> Choice:
    earlier = islice(game.history.current.lineage(), REMEMBERED_PLIES)
    seen = {command.board for command in earlier}
    return Search(game.evaluation, level, random, seen, stop).best(game.board)
