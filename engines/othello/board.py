"""The rules of Othello, on bitboards.

Each row has one spare bit at its end, so that a shift never carries a line into the next row.
On 4x4:

        a  b  c  d
    1   0  1  2  3  .
    2   5  6  7  8  .
    3  10 11 12 13  .
    4  15 16 17 18  .

A move is a `Square`, or `PASS` for a player who has no other.
"""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import cache

from engines.core.board import PASS_CODE, IllegalMoveError, Outcome, SetupError, Side, Size, Square
from engines.core.text import quoted

STANDARD_SIZE = Size(8, 8)
SIZES = tuple(Size(width, width) for width in (4, 6, 8, 10))
SIDE_NAMES = ("Black", "White")
PASS = Square(-1, -1)


class Grid:
    """The bit masks of one board size."""

    def __init__(self, size: Size) -> None:
        self.size = size
        stride = size.columns + 1
        self.directions = (1, stride, stride - 1, stride + 1)
        self.bits = {
            Square(column, row): 1 << row * stride + column
            for row in range(size.rows)
            for column in range(size.columns)
        }
        self._squares = {bit: square for square, bit in self.bits.items()}
        self.cells = sum(self._squares)

    def squares(self, bits: int) -> list[Square]:
        squares = []
        while bits:
            lowest = bits & -bits
            squares.append(self._squares[lowest])
            bits ^= lowest
        return squares

    def around(self, cells: int) -> int:
        """Return the cells that touch any of these. Bits off the board may be among them."""
        near = 0
        for step in self.directions:
            near |= cells << step | cells >> step
        return near

    def placements(self, own: int, other: int) -> int:
        """Return the empty cells from which a run of `other` discs leads to an `own` disc."""
        ends = 0
        for step in self.directions:
            run = own << step & other
            while run:
                run <<= step
                ends |= run
                run &= other
            run = own >> step & other
            while run:
                run >>= step
                ends |= run
                run &= other
        return ends & self.cells & ~(own | other)

    def flips(self, own: int, other: int, disc: int) -> int:
        """Return the `other` discs that a new disc turns over."""
        flipped = 0
        for step in self.directions:
            run, cell = 0, disc << step
            while cell & other:
                run, cell = run | cell, cell << step
            if cell & own:
                flipped |= run
            run, cell = 0, disc >> step
            while cell & other:
                run, cell = run | cell, cell >> step
            if cell & own:
                flipped |= run
        return flipped


_grid_of = cache(Grid)


@dataclass(frozen=True, slots=True)
class OthelloBoard:
    """An immutable position, as two bitboards. It meets the `Board` protocol."""

    grid: Grid
    own: int  # The discs of the side to move.
    other: int
    turn: Side

    @classmethod
    def start(cls, size: Size = STANDARD_SIZE) -> OthelloBoard:
        grid = _grid_of(size)
        low, high = size.columns // 2 - 1, size.columns // 2
        black = grid.bits[Square(high, low)] | grid.bits[Square(low, high)]
        white = grid.bits[Square(low, low)] | grid.bits[Square(high, high)]
        return cls(grid, black, white, Side.FIRST)

    @classmethod
    def from_text(cls, text: str) -> OthelloBoard:
        """Read the squares from a1, row by row, as `X`, `O` or `-`, and then the side to move."""
        symbols = re.sub(r"[\s;]", "", text).upper().replace("*", "X").replace(".", "-")
        if stray := re.search("[^XO-]", symbols):
            raise SetupError(f"A position is made of X, O and -, not {quoted(stray[0])}.")
        size = next((size for size in SIZES if size.columns**2 == len(symbols) - 1), None)
        if size is None or symbols[-1] == "-":
            raise SetupError(
                "A position is 16, 36, 64 or 100 squares and then the side to move, X or O."
            )
        grid = _grid_of(size)
        cells = list(zip(grid.bits.values(), symbols[:-1], strict=True))
        own = sum(bit for bit, symbol in cells if symbol == symbols[-1])
        other = sum(bit for bit, symbol in cells if symbol not in (symbols[-1], "-"))
        return cls(grid, own, other, Side("XO".index(symbols[-1])))

    @property
    def size(self) -> Size:
        return self.grid.size

    @property
    def empties(self) -> int:
        return (self.grid.cells ^ self.own ^ self.other).bit_count()

    @property
    def moves_made(self) -> int:
        """The number of the last move, which is how many discs have joined the first four."""
        return max((self.own | self.other).bit_count() - 4, 0)

    def legal_moves(self) -> list[Square]:
        if placements := self.grid.placements(self.own, self.other):
            return self.grid.squares(placements)
        return [PASS] if self.grid.placements(self.other, self.own) else []

    def after(self, move: Square) -> OthelloBoard:
        if move == PASS:
            return self.passed()
        disc = self.grid.bits[move]
        flips = self.grid.flips(self.own, self.other, disc)
        return OthelloBoard(self.grid, self.other ^ flips, self.own | flips | disc, self.turn.other)

    def passed(self) -> OthelloBoard:
        return OthelloBoard(self.grid, self.other, self.own, self.turn.other)

    def outcome(self) -> Outcome | None:
        if self.legal_moves():
            return None
        black, white = self.score()
        if black == white:
            return Outcome(None, "equal discs")
        winner = Side.FIRST if black > white else Side.SECOND
        return Outcome(winner, f"{max(black, white)} to {min(black, white)}")

    def parse(self, text: str) -> Square:
        text = text.strip()
        is_pass = text.lower() in (PASS_CODE, "pa", "ps", "--")
        move = PASS if is_pass else Square.parse(text, self.size)
        if is_pass and self.legal_moves() == [PASS]:
            return move
        if not is_pass and not self.symbol_at(move) and self._flips(move):
            return move
        raise IllegalMoveError(self._why_illegal(move))

    def notation(self, move: Square) -> str:
        return PASS_CODE if move == PASS else move.name

    def code(self, move: Square) -> str:
        return self.notation(move)

    def taken(self, move: Square) -> tuple[Square, ...]:
        return () if move == PASS else tuple(self.grid.squares(self._flips(move)))

    def symbol_at(self, square: Square) -> str:
        bit = self.grid.bits[square]
        if bit & self.own:
            return "XO"[self.turn]
        return "XO"[self.turn.other] if bit & self.other else ""

    def text(self) -> str:
        squares = "".join(self.symbol_at(square) or "-" for square in self.grid.bits)
        return f"{squares} {'XO'[self.turn]}"

    def discs(self, side: Side) -> int:
        return (self.own if side is self.turn else self.other).bit_count()

    def score(self) -> tuple[int, int]:
        """Return Black's and White's score as it is recorded: empty squares go to the winner."""
        black, white = self.discs(Side.FIRST), self.discs(Side.SECOND)
        total = len(self.grid.bits)
        if black == white:
            return total // 2, total // 2
        return (total - white, white) if black > white else (black, total - black)

    def _flips(self, square: Square) -> int:
        return self.grid.flips(self.own, self.other, self.grid.bits[square])

    def _why_illegal(self, move: Square) -> str:
        legal, mover = self.legal_moves(), SIDE_NAMES[self.turn]
        if not legal:
            return "the game is over"
        if legal == [PASS]:
            return f"{mover} has no move here and must pass"
        if move == PASS:
            return f"{mover} has a move and may not pass"
        if self.symbol_at(move):
            return f"there is already a disc on {move.name}"
        return f"a disc on {move.name} flips nothing"
