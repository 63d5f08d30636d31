"""The Connect Four engine that drives the kernel."""

import mmap
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache, cached_property
from typing import TYPE_CHECKING, ClassVar

from engines.connect_four.board import STANDARD_SIZE, ConnectFourBoard
from engines.core.board import Size
from engines.search.budget import DECIDED, Budget, BudgetExhaustedError
from engines.search.deepening import Searcher, deepen
from engines.search.engine import Engine, SearchRequest, SearchResult, result_of
from engines.search.kernels import load_core
from engines.search.levels import MAX_DEPTH, Level

if TYPE_CHECKING:
    from engines.connect_four.kernel import core
else:
    core = load_core(__package__)

SOLVERS_SHARE = 0.75  # If the solver fails within this share of the budget, `Lookahead` runs.


class KernelEngine(Engine):
    """Solves a position where the budget allows, and otherwise searches to a limited depth."""

    levels: ClassVar[dict[int, Level]] = {
        4: Level(depth=5, eval_noise=45),
        5: Level(depth=8, eval_noise=25),
        6: Level(depth=11, nodes=2_000_000, eval_noise=12),
        7: Level(depth=15, nodes=6_000_000, eval_noise=4),
        8: Level(nodes=16_000_000, eval_noise=2),
    }
    base_nodes = 500_000

    def __init__(self, size: Size, *, uses_book: bool = True) -> None:
        super().__init__(size)
        self._uses_book = uses_book and size == STANDARD_SIZE

    @cached_property
    def _solver(self) -> "core.Solver":
        return core.Solver(*self.size, _book() if self._uses_book else None)

    def forget(self) -> None:
        vars(self).pop("_solver", None)

    def solve(self, board: ConnectFourBoard, budget: Budget) -> tuple[int, int]:
        """Return the exact score of an unfinished position, and the nodes that it took."""
        self._solver.begin(budget)
        *_, (score, _) = self._narrow_bounds(board)
        return score, self._solver.nodes

    def think(self, request: SearchRequest) -> SearchResult:
        board, budget, nodes = request.game.board, request.budget(), 0
        if request.level.depth == MAX_DEPTH:
            self._solver.begin(budget.part(SOLVERS_SHARE))
            move, lower, upper = self._solve_root(request)
            nodes = self._solver.nodes
            if lower == upper:
                plies = _plies_to_end(board, lower)
                return SearchResult(board.code(move), lower, True, nodes, plies_to_end=plies)
            if lower >= 0:  # The move is safe, though it may not be the quickest.
                return SearchResult(board.code(move), DECIDED if lower else 0, nodes=nodes)
        budget = budget.part(1, nodes)
        lookahead = _Lookahead(board, budget)
        choice = deepen(lookahead, request.moves, request.level, budget, request.random)
        is_exact = abs(choice.score) > DECIDED or lookahead.is_exhaustive(choice.depth)
        return result_of(request.game, choice, nodes + lookahead.nodes, is_exact=is_exact)

    def _solve_root(self, request: SearchRequest) -> tuple[int, int, int]:
        """Return a move, a lower bound on its score, and an upper bound on every move's."""
        board, moves = request.game.board, request.moves
        if request.level.eval_noise:
            request.random.shuffle(moves)  # Of equal moves, the first is played.
        move, lower, upper = moves[0], -board.empties, board.empties
        with suppress(BudgetExhaustedError):
            for bounds in self._narrow_bounds(board, request.among):
                if (best := bounds[0]) > lower:
                    move = next(m for m in moves if self._move_bound(board, m, best) >= best)
                lower, upper = bounds
        return move, lower, upper

    def _narrow_bounds(
        self, board: ConnectFourBoard, among: Sequence[int] = ()
    ) -> Iterator[tuple[int, int]]:
        """Yield ever tighter bounds on the score, each from one null-window search."""
        lower, upper = -(board.empties // 2), (board.empties + 1) // 2
        while lower < upper:
            # Targets far from a draw are cheap to test, so they go first.
            half = (lower + upper) // 2
            target = 1 + (min(half, -(-lower // 2)) if half <= 0 else max(half, upper // 2))
            if among:
                found = max(self._move_bound(board, move, target) for move in among)
            else:
                found = self._solver.bound(board.own, board.other, target)
            lower, upper = (found, upper) if found >= target else (lower, found)
            yield lower, upper

    def _move_bound(self, board: ConnectFourBoard, move: int, target: int) -> int:
        child = board.after(move)
        if child.grid.fours(child.other):
            return (board.empties + 1) // 2
        return -self._solver.bound(child.own, child.other, 1 - target)


class _Lookahead(Searcher):
    def __init__(self, board: ConnectFourBoard, budget: Budget) -> None:
        self._board = board
        self._kernel = core.Lookahead(*board.size)
        self._kernel.begin(budget)

    @property
    def nodes(self) -> int:
        return self._kernel.nodes

    def score(self, move: int, depth: int, alpha: int, beta: int) -> int:
        child = self._board.after(move)
        return -self._kernel.score(child.own, child.other, depth - 1, -beta, -alpha)

    def is_exhaustive(self, depth: int) -> bool:
        return depth >= self._board.empties


def _plies_to_end(board: ConnectFourBoard, score: int) -> int | None:
    """Return the plies to the winning disc: an odd number if it is ours, and else an even one."""
    if not score:
        return None
    plies = board.empties - 2 * (abs(score) - 1)
    return plies - (plies + (score > 0)) % 2


@cache
def _book() -> mmap.mmap | None:
    try:
        from bitbully_databases import BitBullyDatabases

        with open(BitBullyDatabases.get_database_path("12-ply-dist"), "rb") as file:  # noqa: PTH123
            return mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
    except (ImportError, OSError, ValueError):
        return None
