"""How good an Othello position looks: corners, freedom to move, and discs only near the end."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from engines.board import Square
from engines.othello.board import Grid, OthelloBoard
from engines.search.alphabeta import Evaluation

# Chosen by judgement, on the scale where 100 is a clear edge.
CORNER = 250
DIAGONAL_TO_OPEN_CORNER = -110
BESIDE_OPEN_CORNER = -35
MOVE = 16
FRONTIER_DISC = -7
LATE_DISC = 12
LATE_EMPTIES = 8


class Corner(NamedTuple):
    bit: int
    diagonal: int
    beside: int


class OthelloEvaluation(Evaluation[OthelloBoard]):
    has_margins = True
    unit = 24  # About a disc.

    def score(self, board: OthelloBoard) -> int:
        grid, own, other = board.grid, board.own, board.other
        empty = grid.cells & ~(own | other)
        near_empty = 0
        for step in grid.directions:
            near_empty |= empty << step | empty >> step

        def lead(cells: int) -> int:
            return (own & cells).bit_count() - (other & cells).bit_count()

        moves = grid.placements(own, other).bit_count() - grid.placements(other, own).bit_count()
        score = MOVE * moves + FRONTIER_DISC * lead(near_empty)
        for corner in _corners(grid):
            if corner.bit & empty:
                score += DIAGONAL_TO_OPEN_CORNER * lead(corner.diagonal)
                score += BESIDE_OPEN_CORNER * lead(corner.beside)
            else:
                score += CORNER * lead(corner.bit)
        if empty.bit_count() <= LATE_EMPTIES:
            score += LATE_DISC * lead(grid.cells)
        return score

    def margin(self, board: OthelloBoard) -> int:
        black, white = board.score()
        return abs(black - white)

    def ordered(self, board: OthelloBoard, moves: Sequence[Square]) -> list[Square]:
        promise = _promise(board.grid)
        return sorted(moves, key=lambda square: -promise.get(square, 0))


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
def _promise(grid: Grid) -> dict[Square, int]:
    weights = (CORNER, DIAGONAL_TO_OPEN_CORNER, BESIDE_OPEN_CORNER)
    return {
        square: weight
        for corner in _corners(grid)
        for cells, weight in zip(corner, weights, strict=True)
        for square in grid.squares(cells)
    }
