"""The rules of Connect Four, on bitboards.

Each column has one spare bit on top, so that a shift never carries a line into the next column.
On 7x6:

     .  .  .  .  .  .  .
     5 12 19 26 33 40 47
     4 11 18 25 32 39 46
     3 10 17 24 31 38 45
     2  9 16 23 30 37 44
     1  8 15 22 29 36 43
     0  7 14 21 28 35 42

A move is a column's number, counted from 1 as players do.
"""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from functools import cache

from engines.core.board import (
    IllegalMoveError,
    MalformedMoveError,
    MoveError,
    Outcome,
    SetupError,
    Side,
    Size,
    Square,
)
from engines.core.text import quoted

STANDARD_SIZE = Size(7, 6)
SIDE_NAMES = ("Red", "Yellow")


class Grid:
    """The bit masks of one board size."""

    def __init__(self, size: Size) -> None:
        self.size = size
        self.stride = size.rows + 1
        self.directions = (1, self.stride, self.stride - 1, self.stride + 1)
        self.columns = {
            column + 1: ((1 << size.rows) - 1) << column * self.stride
            for column in range(size.columns)
        }
        self.cells = sum(self.columns.values())
        self.floor = sum(1 << column * self.stride for column in range(size.columns))

    def bit(self, square: Square) -> int:
        return 1 << square.column * self.stride + square.row

    def square(self, index: int) -> Square:
        return Square(*divmod(index, self.stride))

    def fours(self, discs: int) -> int:
        """Return the discs that stand in a line of four or more. This is the bitboard win test.

        In each direction, one shift and AND finds the pairs, and a second finds pairs of pairs.
        """
        found = 0
        for step in self.directions:
            pairs = discs & discs >> step
            if starts := pairs & pairs >> 2 * step:
                halves = starts | starts << 2 * step
                found |= halves | halves << step
        return found

    def completions(self, discs: int) -> int:
        """Return the cells that would complete a four."""
        cells = 0
        for step in self.directions:
            two_behind = discs << step & discs << 2 * step
            two_ahead = discs >> step & discs >> 2 * step
            cells |= two_behind & (discs << 3 * step | discs >> step)
            cells |= two_ahead & (discs >> 3 * step | discs << step)
        return cells

    def squares(self, cells: int) -> set[Square]:
        return {self.square(at) for at in range(cells.bit_length()) if cells >> at & 1}


_grid_of = cache(Grid)


@dataclass(frozen=True, slots=True)
class ConnectFourBoard:
    """An immutable position, as two bitboards. It meets the `Board` protocol."""

    grid: Grid
    own: int = 0  # The discs of the side to move.
    other: int = 0
    played: str = field(default="", compare=False)

    @classmethod
    def set_up(cls, size: Size = STANDARD_SIZE, position: str = "") -> ConnectFourBoard:
        """Return the board after the columns in `position`, such as `4453`."""
        board = cls(_grid_of(size))
        for number, column in enumerate(re.sub(r"[\s,]", "", position), 1):
            try:
                board = board.after(board.parse(column))
            except MoveError as error:
                raise SetupError(f"Move {number} of the position fails: {error.reason}.") from None
        return board

    @property
    def turn(self) -> Side:
        return Side.SECOND if len(self.played) % 2 else Side.FIRST

    @property
    def size(self) -> Size:
        return self.grid.size

    @property
    def empties(self) -> int:
        return (self.grid.cells ^ self.own ^ self.other).bit_count()

    def landings(self) -> int:
        """Return each column's lowest free cell: adding the floor carries a bit up each stack."""
        return ((self.own | self.other) + self.grid.floor) & self.grid.cells

    def legal_moves(self) -> list[int]:
        if self.grid.fours(self.other):
            return []
        landings = self.landings()
        return [column for column, cells in self.grid.columns.items() if landings & cells]

    def after(self, move: int) -> ConnectFourBoard:
        disc = self.landings() & self.grid.columns[move]
        return ConnectFourBoard(self.grid, self.other, self.own | disc, f"{self.played}{move}")

    def passed(self) -> ConnectFourBoard:
        return ConnectFourBoard(self.grid, self.other, self.own, f"{self.played}-")

    def outcome(self) -> Outcome | None:
        if self.grid.fours(self.other):
            return Outcome(self.turn.other, "four in a row")
        return None if self.landings() else Outcome(None, "a full board")

    def parse(self, text: str) -> int:
        text = text.strip()
        if re.fullmatch("[0-9]{1,3}", text):
            column = int(text)
        elif re.fullmatch("[a-iA-I][1-9]?", text):
            column = ord(text[0].lower()) - ord("a") + 1
        else:
            raise MalformedMoveError(f"{quoted(text)} is not a column, such as 4")
        if self.outcome():
            raise IllegalMoveError("the game is over")
        if column not in self.grid.columns:
            last = self.size.columns
            raise IllegalMoveError(f"there is no column {text}: they run from 1 to {last}")
        if (landing := self.landing(column)) is None:
            raise IllegalMoveError(f"column {column} is full")
        if text[0].isalpha() and not landing.name.startswith(text.lower()):
            raise IllegalMoveError(f"a disc in that column lands on {landing.name}")
        return column

    def notation(self, move: int) -> str:
        return str(move)

    def code(self, move: int) -> str:
        return str(move)

    def taken(self, move: int) -> tuple[Square, ...]:
        return ()

    def symbol_at(self, square: Square) -> str:
        bit = self.grid.bit(square)
        if bit & self.own:
            return "XO"[self.turn]
        return "XO"[self.turn.other] if bit & self.other else ""

    def text(self) -> str:
        return self.played

    def landing(self, column: int) -> Square | None:
        """Return where a disc dropped in `column` comes to rest, or None if the column is full."""
        disc = self.landings() & self.grid.columns[column]
        return self.grid.square(disc.bit_length() - 1) if disc else None

    def winning_squares(self) -> set[Square]:
        return self.grid.squares(self.grid.fours(self.other))

    def threats(self, side: Side) -> set[Square]:
        """Return the empty squares on which a side would make four, within reach yet or not."""
        discs = self.own if side is self.turn else self.other
        free = self.grid.cells & ~(self.own | self.other)
        return self.grid.squares(self.grid.completions(discs) & free)
