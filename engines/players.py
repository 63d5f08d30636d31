"""Who sits at a game, and how each kind of player comes by a move."""

from __future__ import annotations

import math
from abc import ABC, abstractmethod
from dataclasses import dataclass
from random import Random
from typing import TYPE_CHECKING

from engines.board import Side
from engines.search.budget import Stop, never
from engines.search.engine import Request, Thought
from engines.search.kernels import engine_for
from engines.search.levels import DEFAULT_LEVEL, LEVELS
from engines.search.timing import thinking_time

if TYPE_CHECKING:
    from engines.game import AnyGame

# It takes a draw with chances below the first, or from the late ply on, below the second.
_POOR_CHANCES, _EVEN_CHANCES, _LATE_PLY = 0.36, 0.54, 36


@dataclass(frozen=True)
class Player(ABC):
    """A player holds one side of a game. Whatever is given as its name becomes text."""

    name: str

    def __post_init__(self) -> None:
        name: object = self.name
        if not isinstance(name, str):
            object.__setattr__(self, "name", "" if name is None else str(name))

    @abstractmethod
    def choose_move(self, game: AnyGame) -> str | None:
        """A move for `Game.attempt`, or None if this player has none to give by itself."""


@dataclass(frozen=True)
class HumanPlayer(Player):
    def choose_move(self, game: AnyGame) -> None:
        """A person's move comes from outside, straight to `Game.attempt`."""


@dataclass(frozen=True)
class RemotePlayer(Player):
    """Someone on another login."""

    def choose_move(self, game: AnyGame) -> None:
        """Their moves come by way of a table."""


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
        super().__post_init__()
        if self.level not in LEVELS:
            raise ValueError(f"The levels run from 1 to {len(LEVELS)}, not {self.level!r}.")
        object.__setattr__(self, "level", int(self.level))  # 3.0 and True pass that test.

    def choose_move(
        self, game: AnyGame, *, seed: int | None = None, stop: Stop = never
    ) -> str | None:
        if game.outcome:
            return None
        return self.think(game, thinking_time(game), seed=seed, stop=stop).move

    def think(
        self,
        game: AnyGame,
        seconds: float = math.inf,
        *,
        seed: int | None = None,
        stop: Stop = never,
    ) -> Thought:
        engine = engine_for(game, self.level)
        level = engine.levels[self.level]._replace(seconds=seconds)
        if len(game.board.legal_moves()) == 1:
            level = level._replace(nodes=min(level.nodes, engine.glance))
        engine.forget()
        return engine.think(Request(game, level, Random(seed), stop))

    def accepts_draw(self, game: AnyGame, side: Side) -> bool:
        """Yes when it is behind at a glance, or level with little left to play for."""
        engine = engine_for(game, self.level)
        level = engine.levels[self.level]
        glance = level._replace(nodes=min(level.nodes, engine.glance), blur=0, oversight=0)
        thought = engine.think(Request(game, glance, Random()))
        engine.forget()
        chances = thought.chances if game.board.turn is side else 1 - thought.chances
        is_late = game.history.current.ply >= _LATE_PLY
        return chances < (_EVEN_CHANCES if is_late else _POOR_CHANCES)


@dataclass(frozen=True)
class OutsidePlayer(AIPlayer):
    """The engine that the app's settings name. Anywhere else, it plays as our best level."""

    name: str = "Engine"
    level: int = max(LEVELS)
