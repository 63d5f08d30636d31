"""The computer as a player."""

import math
from dataclasses import dataclass, field
from random import Random

from engines.core.board import Side
from engines.core.game import AnyGame
from engines.core.players import Player, SourceKind
from engines.search.budget import Stop, never
from engines.search.engine import Engine, SearchRequest, SearchResult
from engines.search.kernels import engine_for
from engines.search.levels import DEFAULT_LEVEL, LEVELS, Level, is_on_dial
from engines.search.policy import policy_for
from engines.search.timing import thinking_time

# The computer accepts a draw when its expected score is below the threshold.
_DRAW_THRESHOLD = 0.36
_LATE_DRAW_THRESHOLD, _LATE_PLY = 0.54, 36  # From that ply on, a level game is not worth playing.


@dataclass(frozen=True)
class AIPlayer(Player):
    """Parlour's own search, at one of the eight levels or at any point of the dial between them.

    At 3.25 it plays one move in four at level 4, and the rest at level 3. So, like a person, it is
    sharper at some moments than at others.
    """

    name: str = "Computer"
    level: float = DEFAULT_LEVEL
    source = SourceKind.WORKER
    is_computer = True

    def __post_init__(self) -> None:
        super().__post_init__()
        if not is_on_dial(self.level):
            raise ValueError(f"The levels run from 1 to {len(LEVELS)}, not {self.level!r}.")

    @property
    def strength(self) -> float | None:
        return self.level

    def level_for_move(self, random: Random) -> int:
        """Return the level at which to play the next move."""
        return _mixed_level(self.level, random)

    def choose_move(
        self, game: AnyGame, *, seed: int | None = None, stop: Stop = never
    ) -> str | None:
        """Search in this process, and return the move. Returns None if the game is over."""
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
    ) -> SearchResult:
        """Play from the book, or else search as this level does, for at most `seconds`."""
        random = Random(seed)
        if move := book_move(game, random):
            return SearchResult(move, 0)
        engine, level = _engine_at(game, self.level_for_move(random))
        level = level._replace(seconds=seconds)
        if len(game.board.legal_moves()) == 1:
            level = level._replace(nodes=min(level.nodes, engine.base_nodes))
        engine.forget()
        return engine.think(SearchRequest(game, level, random, stop))

    def accepts_draw(self, game: AnyGame, side: Side) -> bool:
        """Whether a brief search finds `side` behind, or level late in the game."""
        engine, level = _engine_at(game, round(self.level))
        nodes = min(level.nodes, engine.base_nodes)
        brief = level.unbiased()._replace(nodes=nodes, miss_probability=0)
        result = engine.think(SearchRequest(game, brief, Random()))
        engine.forget()
        chances = side.chances(result.chances, of=game.board.turn)
        is_late = game.history.current.ply >= _LATE_PLY
        return chances < (_LATE_DRAW_THRESHOLD if is_late else _DRAW_THRESHOLD)


@dataclass(frozen=True)
class DialledPlayer(AIPlayer):
    """Level auto: the player's rating sets its `dial`, and its `level` is the nearest mark."""

    level: int = field(init=False)
    dial: float = DEFAULT_LEVEL

    def __post_init__(self) -> None:
        if not min(LEVELS) <= self.dial <= max(LEVELS):
            raise ValueError(f"The dial runs from 1 to {len(LEVELS)}, not {self.dial!r}.")
        object.__setattr__(self, "level", round(self.dial))
        super().__post_init__()

    def level_for_move(self, random: Random) -> int:
        return _mixed_level(self.dial, random)


@dataclass(frozen=True)
class OutsidePlayer(AIPlayer):
    """Stands for the engine that the settings name. Outside the app, it plays as our top level."""

    name: str = "Engine"
    level: int = max(LEVELS)
    source = SourceKind.OUTSIDE_ENGINE

    @property
    def strength(self) -> None:
        return None


def book_move(game: AnyGame, random: Random) -> str | None:
    """Return one of the opening book's moves in the current position, if it has any."""
    book = game.type.evaluation.book
    moves = book.moves_in(game.board) if book else []
    return game.board.code(random.choice(moves)) if moves else None


def _mixed_level(dial: float, random: Random) -> int:
    """Return the level below the dial or the one above it, the nearer one more often."""
    lower, share = divmod(dial, 1)
    return int(lower) + (share > 0 and random.random() < share)


def _engine_at(game: AnyGame, number: int) -> tuple[Engine, Level]:
    """Return the engine that plays a level in a game, and what that level means to it."""
    engine, policy = engine_for(game, number), policy_for(game)
    levels = LEVELS | (policy.levels if policy else {}) | engine.levels
    return engine, levels[number]
