"""Why a chess move is illegal, in a player's words."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engines.chess.geometry import NAMES, SIDE_NAMES, Move
from engines.chess.pieces import PROMOTIONS, King, Pawn, Piece
from engines.chess.spelling import Readings, Wish
from engines.text import sentence

if TYPE_CHECKING:
    from engines.chess.board import ChessBoard


def wished_piece(board: ChessBoard, wish: Wish) -> Piece | None:
    """The piece that a wish names, by its letter or else by its square."""
    if wish.letter:
        return Piece.of(wish.letter, board.turn)
    assert wish.rank is not None and wish.file is not None
    return board.squares[wish.rank * 8 + wish.file]


def explain(board: ChessBoard, readings: Readings) -> str:
    """Why no legal move fits, for the reading that comes nearest to one."""
    if not board.legal_moves():
        return "the game is over"
    wishes = (*readings.likely, *readings.fallback)
    wish = next((wish for wish in wishes if _reaching(board, wish)), wishes[0])
    if not (origins := _reaching(board, wish)):
        if wishes[0].target != wishes[-1].target:  # Only the files were given.
            return "no pawn can make that capture"
        return _why_out_of_reach(board, wish)
    move = Move(origins[0], wish.target)
    if (threat := board.threat_after(move)) is not None:
        return _why_unsafe(board, move, threat)
    if wish.promotion not in PROMOTIONS:
        return "a pawn promotes to a queen, rook, bishop or knight"
    return "only a pawn that reaches the last rank promotes"


def why_immobile(board: ChessBoard, origin: int) -> str:
    """Why there is no legal move from a square, as a sentence."""
    piece = board.squares[origin]
    if piece is None:
        return f"There is no piece on {NAMES[origin]}."
    if piece.side is not board.turn:
        return sentence(f"{_named(board, origin)} is {SIDE_NAMES[piece.side]}'s")
    moves = piece.moves(board.squares, origin, board.en_passant)
    if moves and (threat := board.threat_after(moves[0])) is not None:
        return sentence(_why_unsafe(board, moves[0], threat))
    return sentence(f"{_named(board, origin)} has nowhere to go")


def _reaching(board: ChessBoard, wish: Wish) -> list[int]:
    piece = wished_piece(board, wish)
    if piece is None or piece.side is not board.turn:
        return []
    return list(filter(wish.allows, piece.origins(board.squares, wish.target, board.en_passant)))


def _why_out_of_reach(board: ChessBoard, wish: Wish) -> str:
    piece, target = wished_piece(board, wish), NAMES[wish.target]
    places = [square for square in range(64) if wish.allows(square)]
    if piece is None:
        return f"there is no piece on {NAMES[places[0]]}"
    if piece.side is not board.turn:
        return f"{_named(board, places[0])} is {SIDE_NAMES[piece.side]}'s"
    occupant = board.squares[wish.target]
    if occupant and occupant.side is board.turn:
        return f"your own {occupant.name} is on {target}"
    origins = [square for square in places if board.squares[square] is piece]
    if len(origins) != 1:
        return f"no {piece.name} can reach {target}"
    if isinstance(piece, Pawn) and wish.target in piece.paths[origins[0]]:
        return f"there is nothing on {target} for the pawn to capture"
    return f"{_named(board, origins[0])} cannot reach {target}"


def _why_unsafe(board: ChessBoard, move: Move, threat: int) -> str:
    if isinstance(board.squares[move.origin], King):
        return f"your king would be in check from {_named(board, threat)}"
    if board.is_check() or (move.target == board.en_passant and board.taken(move)):
        return f"that would leave your king in check from {_named(board, threat)}"
    return f"{_named(board, move.origin)} is pinned to your king"


def _named(board: ChessBoard, square: int) -> str:
    piece = board.squares[square]
    assert piece is not None
    return f"the {piece.name} on {NAMES[square]}"
