"""The chess board: a `Position` that can also be read from text and written as text."""

from dataclasses import replace
from functools import lru_cache
from typing import Self

from engines.chess import fen, notation
from engines.chess.geometry import Move
from engines.chess.position import Position


class ChessBoard(Position):
    """A position with FEN and the notation of moves added. It meets the `Board` protocol."""

    __slots__ = ()

    @classmethod
    @lru_cache(maxsize=16)  # Nearly every game in a file starts from the same one.
    def from_fen(cls, text: str = fen.START, *, chess960: bool = False) -> Self:
        """Set up any playable position. Chess960 is also recognised by its castling rights."""
        board = cls(*fen.parse(text, chess960=chess960))
        if board.en_passant is None:
            return board
        return replace(board, en_passant=None)._allowing_en_passant(board.en_passant)

    def parse(self, text: str) -> Move:
        return notation.parse(self, text)

    def notation(self, move: Move) -> str:
        return notation.san(self, move)

    def code(self, move: Move) -> str:
        return notation.uci(self, move)

    def text(self) -> str:
        return fen.write(self)
