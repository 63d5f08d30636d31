"""Connect Four by the kernel: solved where the budget allows, and looked into where not."""

import mmap
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache, cached_property
from typing import TYPE_CHECKING, ClassVar

from engines.board import Size
from engines.connect_four.board import STANDARD_SIZE, ConnectFourBoard
from engines.search.budget import DECIDED, Budget, SpentError
from engines.search.deepening import Searcher, deepen
from engines.search.engine import Engine, Request, Thought, thought_of
from engines.search.kernels import load_core
from engines.search.levels import DEEPEST, Level

if TYPE_CHECKING:
    from engines.connect_four.kernel import core
else:
    core = load_core(__package__)

SOLVERS_SHARE = 0.75  # Of the budget. What it leaves is for looking ahead, if it fails.


class KernelEngine(Engine):
    levels: ClassVar[dict[int, Level]] = {
        4: Level(depth=5, blur=45),
        5: Level(depth=8, blur=25),
        6: Level(depth=11, nodes=2_000_000, blur=12),
        7: Level(depth=15, nodes=6_000_000, blur=4),
        8: Level(nodes=16_000_000, blur=2),
    }
    glance = 500_000

    def __init__(self, size: Size, *, uses_book: bool = True) -> None:
        super().__init__(size)
        self._uses_book = uses_book and size == STANDARD_SIZE

    @cached_property
    def _solver(self) -> "core.Solver":
        return core.Solver(*self.size, _book() if self._uses_book else None)

    def forget(self) -> None:
        vars(self).pop("_solver", None)

    def solve(self, board: ConnectFourBoard, budget: Budget) -> tuple[int, int]:
        """The score of an unfinished position, and the nodes that it took."""
        self._solver.begin(budget)
        *_, (score, _) = self._closing_in(board)
        return score, self._solver.nodes

    def think(self, request: Request) -> Thought:
        board, budget, nodes = request.game.board, request.budget(), 0
        if request.level.depth == DEEPEST:
            self._solver.begin(budget.part(SOLVERS_SHARE))
            move, lower, upper = self._proved(request)
            nodes = self._solver.nodes
            if lower == upper:
                plies = _plies_to_end(board, lower)
                return Thought(board.code(move), lower, True, nodes, plies_to_end=plies)
            if lower >= 0:  # Not the quickest way perhaps, but a safe one.
                return Thought(board.code(move), DECIDED if lower else 0, nodes=nodes)
        budget = budget.part(1, nodes)
        lookahead = _Lookahead(board, budget)
        choice = deepen(lookahead, request.moves, request.level, budget, request.random)
        is_exact = abs(choice.score) > DECIDED or lookahead.sees_the_end(choice.depth)
        return thought_of(request.game, choice, nodes + lookahead.nodes, is_exact=is_exact)

    def _proved(self, request: Request) -> tuple[int, int, int]:
        """A move, the least that it scores, and the most that any does, within the budget."""
        board, moves = request.game.board, request.moves
        if request.level.blur:
            request.random.shuffle(moves)  # Of equal moves, the first is played.
        move, lower, upper = moves[0], -board.empties, board.empties
        with suppress(SpentError):
            for least, most in self._closing_in(board, request.among):
                if least > lower:
                    move = next(each for each in moves if self._worth(board, each, least) >= least)
                lower, upper = least, most
        return move, lower, upper

    def _closing_in(
        self, board: ConnectFourBoard, among: Sequence[int] = ()
    ) -> Iterator[tuple[int, int]]:
        """Ever tighter bounds on the score, each from asking whether it reaches a target."""
        lower, upper = -(board.empties // 2), (board.empties + 1) // 2
        while lower < upper:
            # Targets far from a draw are cheap to test, so they go first.
            half = (lower + upper) // 2
            target = 1 + (min(half, -(-lower // 2)) if half <= 0 else max(half, upper // 2))
            if among:
                found = max(self._worth(board, move, target) for move in among)
            else:
                found = self._solver.bound(board.own, board.other, target)
            lower, upper = (found, upper) if found >= target else (lower, found)
            yield lower, upper

    def _worth(self, board: ConnectFourBoard, move: int, target: int) -> int:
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

    def sees_the_end(self, depth: int) -> bool:
        return depth >= self._board.empties


def _plies_to_end(board: ConnectFourBoard, score: int) -> int | None:
    """The winner's disc is an odd number of plies away if it is our own, and else an even one."""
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
