"""The Connect Four engine that drives the kernel."""

import mmap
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
        4: Level(depth=6, eval_noise=40),
        5: Level(depth=9, eval_noise=22),
        6: Level(depth=13, nodes=2_000_000, eval_noise=10),
        7: Level(depth=18, nodes=8_000_000, eval_noise=3),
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
        lower, upper = _widest_bounds(board)
        while lower < upper:
            target = _next_target(lower, upper)
            found = self._solver.bound(board.own, board.other, target)
            lower, upper = (found, upper) if found >= target else (lower, found)
        return lower, self._solver.nodes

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
        choice = deepen(lookahead, request.biases(), request.level, budget)
        is_exact = abs(choice.score) > DECIDED or lookahead.is_exhaustive(choice.depth)
        return result_of(request.game, choice, nodes + lookahead.nodes, is_exact=is_exact)

    def _solve_root(self, request: SearchRequest) -> tuple[int, int, int]:
        """Return a move, a lower bound on its score, and an upper bound on every move's."""
        board, solver = request.game.board, self._solver
        lower, _ = _widest_bounds(board)
        assured, upper = solver.known_bounds(board.own, board.other)
        assured = lower if request.among else assured
        moves = self._candidates(request, assured)
        best_move = moves[0]
        with suppress(BudgetExhaustedError):
            while lower < upper:
                # What the book assures is usually the score, so the next one up is tested first.
                target = min(assured + 1, upper) if lower < assured else _next_target(lower, upper)
                most = lower
                for move in moves:
                    if target == assured and move == moves[-1]:
                        return move, assured, assured  # No other reaches it, so this one must.
                    most = max(most, solver.move_bound(board.own, board.other, move, target))
                    if most >= target:
                        best_move, lower = move, most
                        break
                else:
                    upper = most
        return best_move, lower, upper

    def _candidates(self, request: SearchRequest, score: int) -> list[int]:
        """Return the moves that may reach a score, in the order in which to try them."""
        own, other, solver = request.game.board.own, request.game.board.other, self._solver
        moves = [move for move in request.moves if solver.move_ceiling(own, other, move) >= score]
        if request.level.eval_noise:
            request.random.shuffle(moves)  # Of equal moves, the first is played.
        else:
            moves.sort(key=lambda move: -solver.order_score(own, other, move))
        return moves


def _widest_bounds(board: ConnectFourBoard) -> tuple[int, int]:
    return -(board.empties // 2), (board.empties + 1) // 2


def _next_target(lower: int, upper: int) -> int:
    """Return the score to test for next. Those far from a draw are cheap to test, and go first."""
    half = (lower + upper) // 2
    return 1 + (min(half, -(-lower // 2)) if half <= 0 else max(half, upper // 2))


class _Lookahead(Searcher):
    """Lets `deepen` search to a limited depth with the kernel, where the solver cannot answer."""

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
    """Return BitBully's scores of the 7x6 positions at 12 plies, or None if they are missing."""
    try:
        from bitbully_databases import BitBullyDatabases

        with open(BitBullyDatabases.get_database_path("12-ply-dist"), "rb") as file:  # noqa: PTH123
            return mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
    except (ImportError, OSError, ValueError):
        return None
