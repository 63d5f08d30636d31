"""Setting a position up piece by piece. On the way, it need not be one that can be played."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, ClassVar, NamedTuple, Self

from engines.core.board import Board, SetupError, Side, Size, Square

EMPTY = "-"


class Setup(NamedTuple):
    """Any arrangement of pieces, and the side to move."""

    size: Size
    squares: str  # A symbol or `EMPTY` for each, from a1 and row by row.
    turn: Side
    castling: str = ""  # As in a FEN.
    variant: str = ""
    en_passant: str = ""  # The square on which a pawn may be captured so, such as "e3".

    @classmethod
    def of(cls, board: Board[Any]) -> Self:
        columns, rows = board.size
        squares = (Square(column, row) for row in range(rows) for column in range(columns))
        symbols = "".join(board.symbol_at(square) or EMPTY for square in squares)
        return cls(board.size, symbols, board.turn)

    def symbol_at(self, square: Square) -> str:
        """Return the letter of what stands on a square, or "" for nothing."""
        return self.squares[square.row * self.size.columns + square.column].strip(EMPTY)

    def with_symbol(self, square: Square, symbol: str) -> Self:
        at = square.row * self.size.columns + square.column
        return self._replace(squares=self.squares[:at] + (symbol or EMPTY) + self.squares[at + 1 :])

    def cleared(self) -> Self:
        return self._replace(squares=EMPTY * len(self.squares), castling="", en_passant="")


class PositionEditor(ABC):
    """What one kind of game knows about setting its positions up."""

    letters: ClassVar[Mapping[str, str]]  # The symbol that each letter places.
    pieces: ClassVar[tuple[str, str]]  # Each side's symbols, in the same order.
    example: ClassVar[str]  # Of what is typed to place two pieces.

    @abstractmethod
    def position(self, setup: Setup) -> str:
        """Return the text that a game starts from, or raise `SetupError` to say why none can."""

    def setup_of(self, board: Any) -> Setup:
        return Setup.of(board)

    def placed(self, setup: Setup, square: Square, symbol: str) -> Setup:
        """Return a setup with a piece on a square. The symbol "" clears the square."""
        return setup.with_symbol(square, symbol)

    def cycled(self, setup: Setup, square: Square) -> Setup:
        """Return a setup with a square stepped on: from empty to the first side, second, empty."""
        first, second = self.pieces
        following = {"": first[0]} | dict(zip(first, second, strict=True))
        return self.placed(setup, square, following.get(setup.symbol_at(square), ""))

    def with_turn(self, setup: Setup, turn: Side) -> Setup:
        return setup._replace(turn=turn)

    def en_passant_squares(self, setup: Setup) -> list[str]:
        """Return the squares on which the pieces would allow a capture en passant."""
        return []

    def possible_castling(self, setup: Setup) -> str | None:
        """Return every castling right that the pieces allow, or None if the game has none."""
        return None

    def with_castling(self, setup: Setup, rights: str) -> Setup:
        """Return a setup with other castling rights, or raise `SetupError`."""
        raise SetupError("This game has no castling.")
