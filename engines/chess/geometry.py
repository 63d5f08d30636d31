"""The squares of the chess board and the moves between them.

For speed, the rules number the squares:

    8  56 57 58 59 60 61 62 63
       ...
    2   8  9 10 11 12 13 14 15
    1   0  1  2  3  4  5  6  7
        a  b  c  d  e  f  g  h
"""

from functools import cache
from typing import NamedTuple

from engines.core.board import Side, Size, Square

WHITE, BLACK = Side
SIDE_NAMES = ("White", "Black")
SIZE = Size(8, 8)
FILES = "abcdefgh"
SQUARES = tuple(Square(index % 8, index // 8) for index in range(64))
NAMES = tuple(square.name for square in SQUARES)
INDEXES = {name: index for index, name in enumerate(NAMES)}
HOME_RANKS = (range(8), range(56, 64))

Step = tuple[int, int]
STRAIGHT: tuple[Step, ...] = ((0, 1), (1, 0), (0, -1), (-1, 0))
DIAGONAL: tuple[Step, ...] = ((1, 1), (1, -1), (-1, -1), (-1, 1))


class Move(NamedTuple):
    """A move between two squares. Castling is the king moving onto its own rook."""

    origin: int
    target: int
    promotion: str = ""  # Q, R, B or N.


NULL_MOVE = Move(-1, -1)  # A skipped turn. Annotators use it to show a threat; it is never legal.


def index_of(square: Square) -> int:
    return square.row * 8 + square.column


def shade(square: int) -> int:
    """Return 0 for a dark square, and 1 for a light one."""
    return sum(SQUARES[square]) % 2


@cache
def distance(one: int, other: int) -> int:
    """Return how many steps a king needs from one square to another."""
    return max(abs(one % 8 - other % 8), abs(one // 8 - other // 8))


@cache
def ray(origin: int, step: Step, length: int) -> tuple[int, ...]:
    """Return up to `length` squares from `origin` in one direction, nearest first."""
    column, row = SQUARES[origin]
    squares: list[int] = []
    while len(squares) < length:
        column, row = column + step[0], row + step[1]
        if not (0 <= column < 8 and 0 <= row < 8):
            break
        squares.append(row * 8 + column)
    return tuple(squares)
