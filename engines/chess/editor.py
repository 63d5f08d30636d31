"""Setting a chess position up."""

import re
from itertools import chain

from engines.chess import fen
from engines.chess.board import ChessBoard
from engines.chess.geometry import FILES, HOME_RANKS, NAMES, SIDE_NAMES
from engines.chess.pieces import Piece, attacker
from engines.core.board import SetupError, Side, Square
from engines.core.setup import EMPTY, PositionEditor, Setup
from engines.core.text import quoted


class ChessEditor(PositionEditor):
    """Keeps each side to one king, and its castling rights to those that its pieces allow."""

    pieces = ("PNBRQK", "pnbrqk")
    letters = {symbol: symbol for symbol in "PNBRQKpnbrqk"}  # noqa: RUF012
    example = "Ke1 ke8"

    def position(self, setup: Setup) -> str:
        _check(setup)
        placement = fen.placement_of(setup.squares.replace(EMPTY, " "))
        fields = f"{placement} {'wb'[setup.turn]} {setup.castling or '-'} - 0 1"
        return f"{setup.variant} {fields}".strip()

    def setup_of(self, board: ChessBoard) -> Setup:
        rights, variant = board.text().split()[2], "chess960" if board.chess960 else ""
        return Setup.of(board)._replace(castling=rights.strip("-"), variant=variant)

    def placed(self, setup: Setup, square: Square, symbol: str) -> Setup:
        if symbol.upper() == "K":
            setup = setup._replace(squares=setup.squares.replace(symbol, EMPTY))
        setup = setup.with_symbol(square, symbol)
        return setup._replace(castling=_usable(setup, setup.castling))

    def possible_castling(self, setup: Setup) -> str:
        return _usable(setup, "KQkq")

    def with_castling(self, setup: Setup, rights: str) -> Setup:
        if not re.fullmatch("[KQkq]*", rights):
            raise SetupError(f"{quoted(rights)} is not castling rights, such as KQkq, Kq or -.")
        for right in rights:
            if not _usable(setup, right):
                side = SIDE_NAMES[right.islower()]
                wing = "king" if right.upper() == "K" else "queen"
                raise SetupError(f"{side} cannot castle {wing}side: the king or rook is not home.")
        return setup._replace(castling="".join(sorted(set(rights))))


def _check(setup: Setup) -> None:
    squares = setup.squares
    for name, king in zip(SIDE_NAMES, "Kk", strict=True):
        if king not in squares:
            raise SetupError(f"{name} has no king.")
    for at in chain(*HOME_RANKS):
        if squares[at] in "Pp":
            raise SetupError(f"A pawn cannot stand on {NAMES[at]}.")
    pieces = [
        None if symbol == EMPTY else Piece.of(symbol.upper(), Side(symbol.islower()))
        for symbol in squares
    ]
    waiting = setup.turn.other
    if (checker := attacker(pieces, squares.index("Kk"[waiting]), setup.turn)) is not None:
        if squares[checker] in "Kk":
            raise SetupError("The kings cannot stand side by side.")
        raise SetupError(f"{SIDE_NAMES[waiting]} is in check, but it is not their move.")


def _usable(setup: Setup, rights: str) -> str:
    """Return those of some castling rights that have their king and their rook."""
    return "".join(right for right in rights if _is_usable(setup, right))


def _is_usable(setup: Setup, right: str) -> bool:
    home = setup.squares[:8] if right.isupper() else setup.squares[56:].swapcase()
    left, king, rest = home.partition("K")
    if right.lower() in FILES:
        return bool(king) and home[FILES.index(right.lower())] == "R"
    wing = rest if right.upper() == "K" else left[::-1]  # From the king outwards.
    return bool(king) and ("R" in wing if setup.variant else len(left) == 4 and wing[-1] == "R")
