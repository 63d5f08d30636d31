"""The static evaluation of Connect Four: threats, the parity of their rows, and the centre."""

from collections.abc import Sequence
from functools import cache

from engines.connect_four.board import ConnectFourBoard, Grid
from engines.core.board import Side, Size
from engines.core.evaluation import Evaluation

# Chosen by judgement, on the scale where 100 is a clear edge.
THREAT = 40
THREAT_ON_OWN_ROW = 50
STEP_TOWARDS_CENTRE = 6


class ConnectFourEvaluation(Evaluation[ConnectFourBoard]):
    """The Strategy by which the shared search scores Connect Four positions and orders moves."""

    kernel_package = "engines.connect_four.kernel"

    def has_kernel(self, size: Size) -> bool:
        return size.columns * (size.rows + 1) <= 64

    def score(self, board: ConnectFourBoard) -> int:
        grid = board.grid
        free = grid.cells & ~(board.own | board.other)
        own = _side_score(grid, board.own, free, board.turn)
        return own - _side_score(grid, board.other, free, board.turn.other)

    def exact_score(self, board: ConnectFourBoard, plies: int, margin: int) -> int:
        """Return Pascal Pons's score: one more than half the cells that the win leaves empty."""
        return 1 + (board.empties - plies) // 2

    def ordered(self, board: ConnectFourBoard, moves: Sequence[int]) -> list[int]:
        centre = (board.size.columns + 1) / 2
        return sorted(moves, key=lambda column: abs(column - centre))


def _side_score(grid: Grid, discs: int, free: int, side: Side) -> int:
    threats = grid.completions(discs) & free
    return (
        THREAT * threats.bit_count()
        + THREAT_ON_OWN_ROW * (threats & _own_rows(grid)[side]).bit_count()
        + STEP_TOWARDS_CENTRE * sum((discs & band).bit_count() for band in _central_bands(grid))
    )


@cache
def _own_rows(grid: Grid) -> tuple[int, int]:
    """Return each side's rows. The top row and every second one fall to whoever moves last."""
    upper = sum(grid.floor << row for row in range(grid.size.rows - 1, -1, -2))
    lower = grid.cells & ~upper
    return (upper, lower) if grid.cells.bit_count() % 2 else (lower, upper)


@cache
def _central_bands(grid: Grid) -> list[int]:
    """Return ever narrower bands of columns. The nearer the centre, the more a disc is in."""
    columns = list(grid.columns.values())
    return [sum(columns[margin:-margin]) for margin in range(1, (len(columns) + 1) // 2)]
