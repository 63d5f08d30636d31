"""Setting a chess position up."""

import re
from itertools import chain

from engines.chess import fen
from engines.chess.board import ChessBoard
from engines.chess.geometry import FILES, HOME_RANKS, NAMES, SIDE_NAMES, WHITE
from engines.chess.pieces import Piece, attacker
from engines.core.board import SetupError, Side, Square
from engines.core.setup import EMPTY, PositionEditor, Setup
from engines.core.text import quoted


class ChessEditor(PositionEditor):
    """Keeps each side to one king, and castling and en passant to what the pieces allow."""

    pieces = ("PNBRQK", "pnbrqk")
    letters = {symbol: symbol for symbol in "PNBRQKpnbrqk"}  # noqa: RUF012
    example = "Ke1 ke8"

    def position(self, setup: Setup) -> str:
        _check(setup)
        placement = fen.placement_of(setup.squares.replace(EMPTY, " "))
        rights = f"{setup.castling or '-'} {setup.en_passant or '-'}"
        return f"{setup.variant} {placement} {'wb'[setup.turn]} {rights} 0 1".strip()

    def setup_of(self, board: ChessBoard) -> Setup:
        castling, en_passant = (field.strip("-") for field in board.text().split()[2:4])
        variant = "chess960" if board.chess960 else ""
        return Setup.of(board)._replace(castling=castling, variant=variant, en_passant=en_passant)

    def placed(self, setup: Setup, square: Square, symbol: str) -> Setup:
        if symbol.upper() == "K":
            setup = setup._replace(squares=setup.squares.replace(symbol, EMPTY))
        return self._without_lost_rights(setup.with_symbol(square, symbol))

    def with_turn(self, setup: Setup, turn: Side) -> Setup:
        return self._without_lost_rights(super().with_turn(setup, turn))

    def en_passant_squares(self, setup: Setup) -> list[str]:
        targets = range(40, 48) if setup.turn is WHITE else range(16, 24)  # Rank 6, or rank 3.
        return [NAMES[target] for target in targets if _allows_en_passant(setup, target)]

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

    def _without_lost_rights(self, setup: Setup) -> Setup:
        en_passant = setup.en_passant if setup.en_passant in self.en_passant_squares(setup) else ""
        return setup._replace(castling=_usable(setup, setup.castling), en_passant=en_passant)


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


def _allows_en_passant(setup: Setup, target: int) -> bool:
    """Whether a pawn may just have passed over a square, and has an enemy pawn beside it."""
    own, other, ahead = ("P", "p", 8) if setup.turn is WHITE else ("p", "P", -8)
    squares, origin, pawn = setup.squares, target + ahead, target - ahead
    beside = [squares[each] for each in (pawn - 1, pawn + 1) if each // 8 == pawn // 8]
    return squares[origin] == squares[target] == EMPTY and squares[pawn] == other and own in beside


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
