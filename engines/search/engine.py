"""The request and the result of a search, and the engine that can search any game."""

import math
from collections.abc import Callable, Sequence
from itertools import islice
from random import Random
from typing import Any, ClassVar, NamedTuple

from engines.core.board import Size
from engines.core.game import AnyGame
from engines.search.alphabeta import MARGIN, Search
from engines.search.budget import DECIDED, WIN, Budget, Stop, never
from engines.search.deepening import Choice, deepen
from engines.search.levels import Level
from engines.search.policy import policy_for

REPETITION_PLIES = 100  # The fifty-move rule leaves no room for an older repetition.
_EVEN_ODDS_SPREAD = 270  # With this, a clear edge is worth about 59% of a game.


class SearchResult(NamedTuple):
    """The code of a move, and its score for the side that makes it."""

    move: str
    score: int  # If exact, on the game's own scale. Otherwise 100 is a clear edge.
    is_exact: bool = False
    nodes: int = 0
    depth: int = 0
    plies_to_end: int | None = None  # The length of a proved win or loss, if it is known.
    line: tuple[str, ...] = ()  # The principal variation after the move.

    @property
    def mate(self) -> int | None:
        """The number of moves to a proved win or, negated, to a proved loss."""
        if self.plies_to_end is None:
            return None
        return (self.plies_to_end + 1) // 2 * (1 if self.score > 0 else -1)

    @property
    def chances(self) -> float:
        """The expected score of the side that makes the move, from 0 to 1."""
        if self.is_exact:
            return 0.5 if self.score == 0 else float(self.score > 0)
        return (1 + math.tanh(self.score / (2 * _EVEN_ODDS_SPREAD))) / 2


class SearchRequest(NamedTuple):
    """Asks for a search of a game's current position, which must have a legal move."""

    game: AnyGame
    level: Level
    random: Random
    stop: Stop = never
    among: Sequence[Any] = ()  # The only moves to consider, if any are given.
    on_result: Callable[[SearchResult], object] | None = None  # Called after each iteration.

    @property
    def moves(self) -> list[Any]:
        """The moves to choose from, most promising first."""
        board = self.game.board
        return self.game.type.evaluation.ordered(board, self.among or board.legal_moves())

    def biases(self) -> dict[Any, int]:
        """Return the moves in the order to try them, each with how much the level overrates it."""
        level, moves, random = self.level, self.moves, self.random
        if not (level.policy_weight and (policy := policy_for(self.game))):
            return {move: random.randint(0, level.eval_noise) for move in moves}
        looks = policy.naturalness(self.game.board, moves)
        # With Gumbel noise added, the highest of some logarithms is a fair draw by their chances.
        appeals = {
            move: naturalness - level.temperature * math.log(random.expovariate(1))
            for move, naturalness in zip(moves, looks, strict=True)
        }
        moves.sort(key=appeals.__getitem__, reverse=True)
        return {move: round(level.policy_weight * appeals[move]) for move in moves}

    def budget(self) -> Budget:
        return Budget(self.level.nodes, self.level.seconds, self.stop)

    def reporter(self, result: Callable[[Choice], SearchResult]) -> Callable[[Choice], object]:
        """Return the callback for `deepen`, which builds a result only if `on_result` is set."""

        def report(choice: Choice) -> None:
            if self.on_result:
                self.on_result(result(choice))

        return report


class Engine:
    """Searches any game in plain Python. Each kernel has a subclass."""

    levels: ClassVar[dict[int, Level]] = {}  # Those that a kernel plays.
    base_nodes: ClassVar[int] = 1_000  # About as many as it searches between two key presses.

    def __init__(self, size: Size) -> None:
        self.size = size

    def forget(self) -> None:
        """Drop what earlier searches learnt, so that the next one depends on its request alone."""

    def resize_table(self, megabytes: int) -> None:
        """Keep the table within this size, where it can be set. Raises `OSError` if too large."""

    def think(self, request: SearchRequest) -> SearchResult:
        """Search as the request says, and return the best move found."""
        game, level, budget = request.game, request.level, request.budget()
        seen = {node.board for node in islice(game.history.current.ancestors(), REPETITION_PLIES)}
        search = Search(game.board, game.type.evaluation, level, budget, request.random, seen)

        def result(choice: Choice) -> SearchResult:
            is_solved = search.is_exhaustive(choice.depth)
            is_proved = abs(choice.score) > DECIDED and not game.type.evaluation.has_margins
            is_exact = (is_solved or is_proved) and not level.miss_probability
            return result_of(game, choice, search.nodes, is_exact=is_exact)

        return result(deepen(search, request.biases(), level, budget, request.reporter(result)))


def result_of(game: AnyGame, choice: Choice, nodes: int, *, is_exact: bool) -> SearchResult:
    """Return the result for a search's choice, with a proved score put on the game's own scale."""
    score, plies, is_exact = choice.score, None, is_exact and choice.is_best
    if is_exact and abs(score) > DECIDED:
        margin = -((WIN - abs(score)) // MARGIN)
        plies = WIN + MARGIN * margin - abs(score)
        sign = 1 if score > 0 else -1
        score = sign * game.type.evaluation.exact_score(game.board, plies, margin)
    return SearchResult(game.board.code(choice.move), score, is_exact, nodes, choice.depth, plies)
