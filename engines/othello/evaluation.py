"""The static evaluation of Othello in plain Python: corners, mobility and frontier discs."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from engines.core.board import Size, Square
from engines.core.evaluation import Evaluation
from engines.othello.board import STANDARD_SIZE, Grid, OthelloBoard
from engines.othello.book import BOOK

# Chosen by judgement, on the scale where 100 is a clear edge.
CORNER = 250
X_SQUARE = -110  # These two count only while their corner is empty.
C_SQUARE = -35
MOBILITY = 16
FRONTIER_DISC = -7
LATE_DISC = 12
LATE_EMPTIES = 8


class Corner(NamedTuple):
    """The bits of a corner, of its X-square and of its two C-squares."""

    bit: int
    x_square: int
    c_squares: int


class OthelloEvaluation(Evaluation[OthelloBoard]):
    """The Strategy by which the shared search scores Othello positions and orders their moves."""

    has_margins = True
    unit = 24  # About a disc.
    kernel_package = "engines.othello.kernel"
    book = BOOK
    policy_module = "engines.othello.policy"

    def has_kernel(self, size: Size) -> bool:
        return size == STANDARD_SIZE

    def score(self, board: OthelloBoard) -> int:
        grid, own, other = board.grid, board.own, board.other
        empty = grid.cells & ~(own | other)

        def lead(cells: int) -> int:
            return (own & cells).bit_count() - (other & cells).bit_count()

        moves = grid.placements(own, other).bit_count() - grid.placements(other, own).bit_count()
        score = MOBILITY * moves + FRONTIER_DISC * lead(grid.around(empty))
        for corner in _corners(grid):
            if corner.bit & empty:
                score += X_SQUARE * lead(corner.x_square)
                score += C_SQUARE * lead(corner.c_squares)
            else:
                score += CORNER * lead(corner.bit)
        if empty.bit_count() <= LATE_EMPTIES:
            score += LATE_DISC * lead(grid.cells)
        return score

    def margin(self, board: OthelloBoard) -> int:
        black, white = board.score()
        return abs(black - white)

    def canonical(self, board: OthelloBoard) -> str:
        squares, width = board.text()[:-2], board.size.columns
        rows = [squares[start : start + width] for start in range(0, len(squares), width)]
        columns = [squares[start::width] for start in range(width)]
        return min(
            "".join(each[::across] for each in lines[::down])
            for lines in (rows, columns)
            for across in (1, -1)
            for down in (1, -1)
        )

    def ordered(self, board: OthelloBoard, moves: Sequence[Square]) -> list[Square]:
        order_scores = _order_scores(board.grid)
        return sorted(moves, key=lambda square: -order_scores.get(square, 0))


@cache
def _corners(grid: Grid) -> list[Corner]:
    last = grid.size.columns - 1
    edges = ((0, 1), (last, last - 1))
    return [
        Corner(
            grid.bits[Square(column, row)],
            grid.bits[Square(inner_column, inner_row)],
            grid.bits[Square(inner_column, row)] | grid.bits[Square(column, inner_row)],
        )
        for column, inner_column in edges
        for row, inner_row in edges
    ]


@cache
def _order_scores(grid: Grid) -> dict[Square, int]:
    weights = (CORNER, X_SQUARE, C_SQUARE)
    return {
        square: weight
        for corner in _corners(grid)
        for cells, weight in zip(corner, weights, strict=True)
        for square in grid.squares(cells)
    }
