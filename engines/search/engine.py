"""What the computer makes of a position, and the engine that can say so for any game."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from itertools import islice
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from engines.board import Size
from engines.search.alphabeta import MARGIN, Search
from engines.search.budget import DECIDED, WIN, Budget, Stop, never
from engines.search.deepening import Choice, deepen
from engines.search.levels import LEVELS, Level

if TYPE_CHECKING:
    from engines.game import AnyGame

REMEMBERED_PLIES = 100  # Enough to see any repetition that the fifty-move rule leaves room for.
_EVEN_ODDS_SPREAD = 270  # With this, a clear edge is worth about 59% of a game.


class Thought(NamedTuple):
    """A move as programs write it, and what it is worth to the side that makes it."""

    move: str
    score: int  # If exact, on the game's own scale. Otherwise 100 is a clear edge.
    is_exact: bool = False
    nodes: int = 0
    depth: int = 0
    plies_to_end: int | None = None  # Where a win or a loss has been proved, and this is known.
    line: tuple[str, ...] = ()  # What it expects to follow the move.

    @property
    def mate(self) -> int | None:
        """The moves to a proved win, or negated, to a proved loss."""
        if self.plies_to_end is None:
            return None
        return (self.plies_to_end + 1) // 2 * (1 if self.score > 0 else -1)

    @property
    def chances(self) -> float:
        """The points that it expects, from 0 to 1."""
        if self.is_exact:
            return 0.5 if self.score == 0 else float(self.score > 0)
        return (1 + math.tanh(self.score / (2 * _EVEN_ODDS_SPREAD))) / 2


class Request(NamedTuple):
    """A position to think about, with a legal move in it, and how."""

    game: AnyGame
    level: Level
    random: Random
    stop: Stop = never
    among: Sequence[Any] = ()  # The only moves to consider, if any are given.
    on_thought: Callable[[Thought], object] | None = None  # Hears each round, in chess.

    @property
    def moves(self) -> list[Any]:
        """The moves to choose from, most promising first."""
        board = self.game.board
        return self.game.evaluation.ordered(board, self.among or board.legal_moves())

    def budget(self) -> Budget:
        return Budget(self.level.nodes, self.level.seconds, self.stop)

    def reporter(self, thought: Callable[[Choice], Thought]) -> Callable[[Choice], object]:
        """For `deepen`. A round's thought is worked out only if someone is listening."""
        return lambda choice: self.on_thought and self.on_thought(thought(choice))


class Engine:
    """Searches in plain Python. Each kernel has a subclass."""

    levels: ClassVar[dict[int, Level]] = LEVELS
    glance: ClassVar[int] = 1_000  # The nodes that it can search between two keys.

    def __init__(self, size: Size) -> None:
        self.size = size

    def forget(self) -> None:
        """Drop what earlier searches learnt, so that the next one depends on its request alone."""

    def resize_table(self, megabytes: int) -> None:
        """Keep the table within this size, where it can be set. Raises `OSError` if too large."""

    def think(self, request: Request) -> Thought:
        game, level, budget = request.game, request.level, request.budget()
        seen = {step.board for step in islice(game.history.current.lineage(), REMEMBERED_PLIES)}
        search = Search(game.board, game.evaluation, level, budget, request.random, seen)

        def thought(choice: Choice) -> Thought:
            is_solved = search.sees_the_end(choice.depth)
            is_proved = abs(choice.score) > DECIDED and not game.evaluation.has_margins
            is_exact = (is_solved or is_proved) and not level.oversight
            return thought_of(game, choice, search.nodes, is_exact=is_exact)

        report = request.reporter(thought)
        return thought(deepen(search, request.moves, level, budget, request.random, report))


def thought_of(game: AnyGame, choice: Choice, nodes: int, *, is_exact: bool) -> Thought:
    """Put a search's score on the scale that is reported."""
    score, plies, is_exact = choice.score, None, is_exact and choice.is_best
    if is_exact and abs(score) > DECIDED:
        margin = -((WIN - abs(score)) // MARGIN)
        plies = WIN + MARGIN * margin - abs(score)
        score = game.evaluation.exact_score(game.board, plies, margin) * (1 if score > 0 else -1)
    return Thought(game.board.code(choice.move), score, is_exact, nodes, choice.depth, plies)
