"""Chess moves to text and back: exact when writing, forgiving when reading."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engines.board import AmbiguousMoveError, IllegalMoveError
from engines.chess import refusals, spelling
from engines.chess.geometry import FILES, NAMES, NULL_MOVE, Move
from engines.chess.pieces import PROMOTIONS, Pawn, Piece
from engines.chess.spelling import CastlingWish, Wish

if TYPE_CHECKING:
    from engines.chess.board import ChessBoard


def uci(board: ChessBoard, move: Move) -> str:
    if move is NULL_MOVE:
        return "0000"
    origin, target, promotion = move
    if target in board.castling_rooks and not board.chess960 and (castling := board.castling(move)):
        target = castling.king_target
    return NAMES[origin] + NAMES[target] + promotion.lower()


def san(board: ChessBoard, move: Move) -> str:
    if move is NULL_MOVE:
        return "--"
    after = board.after(move)
    mark = ("+" if after.legal_moves() else "#") if after.is_check() else ""
    if board.castling(move):
        return f"O-O{mark}" if move.target > move.origin else f"O-O-O{mark}"
    piece = board.squares[move.origin]
    assert piece is not None
    capture, target = "x" if board.taken(move) else "", NAMES[move.target]
    if isinstance(piece, Pawn):
        file = FILES[move.origin % 8] if capture else ""
        promotion = f"={move.promotion}" if move.promotion else ""
        return f"{file}{capture}{target}{promotion}{mark}"
    return f"{piece.letter}{_distinction(board, piece, move)}{capture}{target}{mark}"


def parse(board: ChessBoard, text: str) -> Move:
    readings = spelling.read(text)
    if isinstance(readings, CastlingWish):
        return _castle(board, readings)
    for wishes in readings:
        moves: list[Move] = []
        for wish in wishes:
            moves += _fitting(board, wish)
        if len(moves) == 1:
            return moves[0]
        moves.sort(key=lambda move: move.origin % 8)
        if choices := list(dict.fromkeys(san(board, move) for move in moves)):
            if len(choices) == 1:
                return moves[0]
            raise AmbiguousMoveError(text.strip(), choices)
    if castling := _as_castling(board, readings.likely[-1]):
        return _castle(board, castling)
    raise IllegalMoveError(refusals.explain(board, readings))


def _distinction(board: ChessBoard, piece: Piece, move: Move) -> str:
    """As much of the origin as tells this move from those of the piece's twins."""
    twins = [
        origin
        for origin in piece.origins(board.squares, move.target, None)
        if origin != move.origin and board.threat_after(Move(origin, move.target)) is None
    ]
    name = NAMES[move.origin]
    if not twins:
        return ""
    for part, sign in enumerate(name):
        if all(NAMES[twin][part] != sign for twin in twins):
            return sign
    return name


def _fitting(board: ChessBoard, wish: Wish) -> list[Move]:
    """The legal moves that fit a wish, castling aside."""
    piece = refusals.wished_piece(board, wish)
    if piece is None or piece.side is not board.turn:
        return []
    _, file, rank, target, promotion = wish
    moves = []
    for origin in piece.origins(board.squares, target, board.en_passant):
        is_meant = (file is None and rank is None) or wish.allows(origin)
        if is_meant and board.threat_after(move := Move(origin, target)) is None:
            moves.append(move)
    if type(piece) is Pawn and target // 8 == piece.last_rank:
        letters = [letter for letter in PROMOTIONS if promotion in ("", letter)]
        return [move._replace(promotion=letter) for move in moves for letter in letters]
    return [] if promotion else moves


def _as_castling(board: ChessBoard, wish: Wish) -> CastlingWish | None:
    """A king's move from its square onto its rook, or to where castling would put it."""
    king = board.kings[board.turn]
    is_from_king = wish.letter in ("", "K") and (wish.rank, wish.file) == divmod(king, 8)
    if not is_from_king or wish.promotion or wish.target // 8 != 7 * board.turn:
        return None
    if wish.target in board.castling_rooks:
        return CastlingWish(is_kingside=wish.target > king)
    is_leap = wish.target // 8 == king // 8 and abs(wish.target - king) > 1
    if is_leap and wish.target % 8 in (2, 6):
        return CastlingWish(is_kingside=wish.target % 8 == 6)
    return None


def _castle(board: ChessBoard, wish: CastlingWish) -> Move:
    for castling in board.castlings():
        if (castling.rook > castling.king) == wish.is_kingside:
            if obstacle := castling.obstacle(board.squares, board.turn.other):
                raise IllegalMoveError(obstacle)
            return Move(castling.king, castling.rook)
    wing = "kingside" if wish.is_kingside else "queenside"
    raise IllegalMoveError(f"you cannot castle {wing}: the king or that rook has moved")
