"""Numbers for positions and moves, which stay the same when a board is turned or mirrored.

A position's key is a Zobrist hash. A board is hashed once for each of its symmetries, and the
least hash wins. Its moves are numbered as they lie under that same symmetry.

The keys must never change, since the progress in a repertoire is stored under them.
"""

import zlib
from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from functools import cache, cached_property
from typing import Any, NamedTuple, Self

from engines.catalog import GAMES
from engines.chess.geometry import NULL_MOVE, Move
from engines.core.board import Board, Size, Square
from engines.core.game import AnyGame
from engines.core.openings import Opening
from engines.othello.board import PASS

KEY_BITS = 42
NO_MOVE, PASSED = 0x7FFF, 0x7FFE

# As in the chess kernel, so that the scanner can use the keys that it keeps anyway.
_GOLDEN_RATIO = 0x9E3779B97F4A7C15
_SYMBOLS = "PNBRQKpnbrqkX-O"  # Each has 64 numbers, and a disc 128.
_PROMOTIONS = ("", "N", "B", "R", "Q")
_WORD = (1 << 64) - 1


def _scrambled(number: int) -> int:
    """Mix a number's bits by Sebastiano Vigna's SplitMix64 finaliser."""
    number = (number ^ number >> 30) * 0xBF58476D1CE4E5B9 & _WORD
    number = (number ^ number >> 27) * 0x94D049BB133111EB & _WORD
    return number ^ number >> 31


TURN_KEY = _scrambled(1000)


@cache
def piece_key(symbol: str, cell: int) -> int:
    """Return the Zobrist key of a piece or a disc on a cell."""
    return _scrambled(_GOLDEN_RATIO * (64 * _SYMBOLS.index(symbol) + cell + 1) & _WORD)


class Kind(NamedTuple):
    """A type of game on one size of board. Games of two kinds share no position."""

    name: str
    size: Size

    @classmethod
    def of(cls, game: AnyGame) -> Self:
        return cls(game.name, game.board.size)


class Position(NamedTuple):
    """A board, and the kind of game that it belongs to."""

    kind: Kind
    board: Board[Any]

    @classmethod
    def of(cls, game: AnyGame) -> Self:
        """Return the position that is being looked at in a game."""
        return cls(Kind.of(game), game.board)


class Keys(ABC):
    """Numbers the positions and moves of one kind of game. A cell is `columns * row + column`."""

    def __init__(self, kind: Kind) -> None:
        self.kind = kind
        self.empty_key = _scrambled(zlib.crc32(f"{kind.name} {kind.size}".encode()))
        columns, rows = kind.size
        self._squares = [Square(column, row) for row in range(rows) for column in range(columns)]
        self.symmetries = [  # Each gives the image of every cell.
            [columns * row + column for column, row in images]
            for images in zip(*map(self._images, self._squares), strict=True)
        ]

    def locate(self, board: Board[Any]) -> tuple[int, list[list[int]]]:
        """Return a board's key, and the symmetries that gave it: several if it is symmetric."""
        pieces = self._pieces(board)
        hashes = []
        for symmetry in self.symmetries:
            hashed = self._key_without_pieces(board)
            for symbol, cell in pieces:
                hashed ^= piece_key(symbol, symmetry[cell])
            hashes.append(hashed)
        least = min(hashes)
        best = [each for each, own in zip(self.symmetries, hashes, strict=True) if own == least]
        return least % (1 << KEY_BITS), best

    def key(self, board: Board[Any]) -> int:
        return self.locate(board)[0]

    @abstractmethod
    def number(self, move: Any, symmetry: list[int]) -> int:
        """Return the number of a move's image."""

    def candidates(self, board: Board[Any], numbers: Collection[int]) -> Sequence[Any]:
        """Return some moves of a board, with at least those that have these numbers."""
        return board.legal_moves()

    @cached_property
    def openings(self) -> dict[int, Opening]:
        """The positions that have a name, by key."""
        game_type = GAMES[self.kind.name]
        if not game_type.openings or self.kind.size != game_type.rules.standard_size:
            return {}
        return {self.key(board): name for board, name in game_type.openings.by_position.items()}

    def _pieces(self, board: Any) -> list[tuple[str, int]]:
        symbols = map(board.symbol_at, self._squares)
        return [(symbol, cell) for cell, symbol in enumerate(symbols) if symbol]

    def _images(self, square: Square) -> list[tuple[int, int]]:
        return [square]

    def _key_without_pieces(self, board: Any) -> int:
        return self.empty_key ^ (TURN_KEY if board.turn else 0)


class ChessKeys(Keys):
    """Chess has no symmetry, but the rights to castle and to take en passant count."""

    def number(self, move: Any, symmetry: list[int]) -> int:
        if move is NULL_MOVE:
            return PASSED
        return int(move.origin | move.target << 6 | _PROMOTIONS.index(move.promotion) << 12)

    def candidates(self, board: Any, numbers: Collection[int]) -> Sequence[Any]:
        """Take the numbers apart, which is quicker than listing the legal moves."""
        moves = [
            Move(number & 63, number >> 6 & 63, _PROMOTIONS[number >> 12])
            for number in numbers
            if number < PASSED and board.squares[number & 63]
        ]
        return [*moves, NULL_MOVE]

    def _pieces(self, board: Any) -> list[tuple[str, int]]:
        return [(piece.symbol, cell) for cell, piece in enumerate(board.squares) if piece]

    def _key_without_pieces(self, board: Any) -> int:
        rights = sum(1 << cell for cell in {*board.castling_rooks, board.en_passant} - {None})
        return _scrambled(rights) ^ (TURN_KEY if board.turn else 0)


class OthelloKeys(Keys):
    """An Othello board has the eight symmetries of a square."""

    def number(self, move: Any, symmetry: list[int]) -> int:
        return PASSED if move == PASS else symmetry[self._squares.index(move)]

    def _images(self, square: Square) -> list[tuple[int, int]]:
        (column, row), last = square, self.kind.size.columns - 1
        mirrored = [(x, y) for x in (column, last - column) for y in (row, last - row)]
        return mirrored + [(y, x) for x, y in mirrored]


class ConnectFourKeys(Keys):
    """A Connect Four board has one mirror image. A move is numbered by its column's lowest cell."""

    def number(self, move: Any, symmetry: list[int]) -> int:
        return symmetry[int(move) - 1]

    def _images(self, square: Square) -> list[tuple[int, int]]:
        return [square, (self.kind.size.columns - 1 - square.column, square.row)]


_KEYS: dict[str, type[Keys]] = {
    "chess": ChessKeys,
    "othello": OthelloKeys,
    "connect-four": ConnectFourKeys,
}


@cache
def keys_for(kind: Kind) -> Keys:
    """Return the `Keys` of a kind of game. They are made only once."""
    return _KEYS[kind.name](kind)
