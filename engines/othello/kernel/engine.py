"""Othello by the kernel: deeper and deeper, then to the end by likely moves, then exactly."""

from functools import cache, cached_property
from statistics import fmean
from typing import TYPE_CHECKING, ClassVar

from engines.board import Square
from engines.othello.board import OthelloBoard
from engines.othello.kernel.patterns import read_weights
from engines.search.deepening import Choice, Searcher, deepen
from engines.search.engine import Engine, Request, Thought
from engines.search.kernels import load_core
from engines.search.levels import DEEPEST, Level

if TYPE_CHECKING:
    from engines.othello.kernel import core
else:
    core = load_core(__package__)

DISC = 24  # An estimate's units.
TABLE_BITS = 20  # 64 MB.
LEAP = 10  # This close to the end, one more ply costs about as much as all the rest.


class KernelEngine(Engine):
    levels: ClassVar[dict[int, Level]] = {
        4: Level(depth=2, blur=130),
        5: Level(depth=3, blur=60),
        6: Level(depth=6, blur=30),
        7: Level(depth=11, nodes=5_000_000, blur=15),
        8: Level(nodes=20_000_000, blur=6),
    }
    glance = 500_000

    @cached_property
    def _search(self) -> "core.Search":
        return core.Search(_evaluator(), TABLE_BITS)

    def forget(self) -> None:
        vars(self).pop("_search", None)

    def think(self, request: Request) -> Thought:
        board, level, budget = request.game.board, request.level, request.budget()
        search, moves = self._search, request.moves
        search.begin(budget)
        rounds: list[int] = []

        def thought(choice: Choice, is_exact: bool = False) -> Thought:
            return Thought(
                board.code(choice.move), choice.score, is_exact, search.nodes, choice.depth
            )

        def report(choice: Choice) -> None:
            rounds.append(choice.score)
            if request.on_thought:
                request.on_thought(thought(choice))

        estimating = _Estimating(search, board, moves, LEAP if level.depth == DEEPEST else 0)
        likely = deepen(estimating, moves, level, budget, request.random, report)
        if not (likely.is_best and estimating.sees_the_end(likely.depth)):
            # Whoever moves last in a search looks better, so two depths are truer than one.
            likely.score = round(fmean(rounds[-2:] or [likely.score]))
            return thought(likely)
        moves.sort(key=lambda move: move != likely.move)
        solving = _Solving(search, board, moves, round(likely.score / DISC))
        proved = deepen(solving, moves, Level(depth=1), budget, request.random)
        if proved.is_best:
            return thought(proved, is_exact=True)._replace(depth=estimating.empties)
        likely.move = proved.move
        return thought(likely)


class _Rooted(Searcher):
    def __init__(self, search: "core.Search", board: OthelloBoard, moves: list[Square]) -> None:
        self._search = search
        self._children = {move: packed(board.after(move)) for move in moves}
        self.empties = 64 - (board.own | board.other).bit_count()

    @property
    def nodes(self) -> int:
        return self._search.nodes


class _Estimating(_Rooted):
    window = 2 * DISC

    def __init__(
        self, search: "core.Search", board: OthelloBoard, moves: list[Square], leap: int
    ) -> None:
        super().__init__(search, board, moves)
        self._leap = leap

    def score(self, move: Square, depth: int, alpha: int, beta: int) -> int:
        below = self.empties if self.sees_the_end(depth) else depth - 1
        alpha, beta = max(alpha, -65 * DISC), min(beta, 65 * DISC)
        return -self._search.estimate(*self._children[move], below, -beta, -alpha)

    def sees_the_end(self, depth: int) -> bool:
        return depth + self._leap >= self.empties


class _Solving(_Rooted):
    def __init__(
        self, search: "core.Search", board: OthelloBoard, moves: list[Square], guess: int
    ) -> None:
        super().__init__(search, board, moves)
        self._guess = guess

    def score(self, move: Square, depth: int, alpha: int, beta: int) -> int:
        return -self._search.solve(*self._children[move], -beta, -alpha, -self._guess)


def packed(board: OthelloBoard) -> tuple[int, int]:
    """Both sides' discs, without the spare bit that the rules keep after each row."""
    own, other = (
        sum((discs >> 9 * row & 0xFF) << 8 * row for row in range(8))
        for discs in (board.own, board.other)
    )
    return own, other


@cache
def _evaluator() -> "core.Evaluator":
    return core.Evaluator(read_weights())
