"""Othello by the kernel: deeper and deeper, then to the end by likely moves, then exactly."""

from dataclasses import dataclass
from functools import cache, cached_property
from statistics import fmean
from typing import TYPE_CHECKING, ClassVar

from engines.board import Square
from engines.othello.board import OthelloBoard
from engines.othello.evaluation import OthelloEvaluation
from engines.othello.kernel.patterns import read_weights
from engines.search.deepening import Choice, Searcher, deepen
from engines.search.engine import Engine, Request, Thought
from engines.search.kernels import load_core
from engines.search.levels import DEEPEST, Level

if TYPE_CHECKING:
    from engines.othello.kernel import core
else:
    core = load_core(__package__)

DISC = OthelloEvaluation.unit  # In an estimate.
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
        children = {move: packed(board.after(move)) for move in moves}
        empties = 64 - (board.own | board.other).bit_count()
        rounds: list[int] = []

        def thought(choice: Choice, is_exact: bool = False) -> Thought:
            return Thought(
                board.code(choice.move), choice.score, is_exact, search.nodes, choice.depth
            )

        estimating = _Estimating(search, children, empties, LEAP if level.depth == DEEPEST else 0)
        likely = deepen(
            estimating, moves, level, budget, request.random, lambda each: rounds.append(each.score)
        )
        if not (likely.is_best and estimating.sees_the_end(likely.depth)):
            # Whoever moves last in a search looks better, so two depths are truer than one.
            likely.score = round(fmean(rounds[-2:] or [likely.score]))
            return thought(likely)
        moves.sort(key=lambda move: move != likely.move)
        solving = _Solving(search, children, round(likely.score / DISC))
        proved = deepen(solving, moves, Level(depth=1), budget, request.random)
        if proved.is_best:
            return thought(proved, is_exact=True)._replace(depth=empties)
        likely.move = proved.move
        return thought(likely)


@dataclass
class _Rooted(Searcher):
    search: "core.Search"
    children: dict[Square, tuple[int, int]]  # The board after each move.

    @property
    def nodes(self) -> int:
        return self.search.nodes


@dataclass
class _Estimating(_Rooted):
    empties: int
    leap: int
    window = 2 * DISC

    def score(self, move: Square, depth: int, alpha: int, beta: int) -> int:
        below = self.empties if self.sees_the_end(depth) else depth - 1
        alpha, beta = max(alpha, -65 * DISC), min(beta, 65 * DISC)
        return -self.search.estimate(*self.children[move], below, -beta, -alpha)

    def sees_the_end(self, depth: int) -> bool:
        return depth + self.leap >= self.empties


@dataclass
class _Solving(_Rooted):
    guess: int

    def score(self, move: Square, depth: int, alpha: int, beta: int) -> int:
        return -self.search.solve(*self.children[move], -beta, -alpha, -self.guess)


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
