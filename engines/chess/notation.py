"""Chess moves to text and back: exact when writing, forgiving when reading."""

from engines.chess import refusals, spelling
from engines.chess.geometry import FILES, NAMES, NULL_MOVE, Move
from engines.chess.pieces import PROMOTIONS, Pawn, Piece
from engines.chess.position import Position
from engines.chess.spelling import CastlingPattern, MovePattern
from engines.core.board import AmbiguousMoveError, IllegalMoveError


def uci(board: Position, move: Move) -> str:
    """Return a move in UCI. Castling names the rook in Chess960, and else the king's target."""
    if move is NULL_MOVE:
        return "0000"
    origin, target, promotion = move
    if target in board.castling_rooks and not board.chess960 and (castling := board.castling(move)):
        target = castling.king_target
    return NAMES[origin] + NAMES[target] + promotion.lower()


def san(board: Position, move: Move) -> str:
    """Return a legal move in Standard Algebraic Notation."""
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
    return f"{piece.letter}{_disambiguation(board, piece, move)}{capture}{target}{mark}"


def parse(board: Position, text: str) -> Move:
    """Return the legal move that a text names, or raise a `MoveError` that says why none does."""
    candidates = spelling.read(text)
    if isinstance(candidates, CastlingPattern):
        return _castle(board, candidates)
    for patterns in candidates:
        moves: list[Move] = []
        for pattern in patterns:
            moves += _matching_moves(board, pattern)
        if len(moves) == 1:
            return moves[0]
        moves.sort(key=lambda move: move.origin % 8)
        if choices := list(dict.fromkeys(san(board, move) for move in moves)):
            if len(choices) == 1:
                return moves[0]
            raise AmbiguousMoveError(text.strip(), choices)
    if castling := _as_castling(board, candidates.likely[-1]):
        return _castle(board, castling)
    raise IllegalMoveError(refusals.explain(board, candidates))


def _disambiguation(board: Position, piece: Piece, move: Move) -> str:
    """Return as much of the origin as tells this move from those of other such pieces."""
    rivals = [
        origin
        for origin in piece.origins(board.squares, move.target, None)
        if origin != move.origin and board.threat_after(Move(origin, move.target)) is None
    ]
    name = NAMES[move.origin]
    if not rivals:
        return ""
    for part, sign in enumerate(name):
        if all(NAMES[rival][part] != sign for rival in rivals):
            return sign
    return name


def _matching_moves(board: Position, pattern: MovePattern) -> list[Move]:
    """Return the legal moves that fit a pattern, castling aside."""
    piece = refusals.named_piece(board, pattern)
    if piece is None or piece.side is not board.turn:
        return []
    _, file, rank, target, promotion = pattern
    moves = []
    for origin in piece.origins(board.squares, target, board.en_passant):
        is_meant = (file is None and rank is None) or pattern.allows(origin)
        if is_meant and board.threat_after(move := Move(origin, target)) is None:
            moves.append(move)
    if type(piece) is Pawn and target // 8 == piece.last_rank:
        letters = [letter for letter in PROMOTIONS if promotion in ("", letter)]
        return [move._replace(promotion=letter) for move in moves for letter in letters]
    return [] if promotion else moves


def _as_castling(board: Position, pattern: MovePattern) -> CastlingPattern | None:
    """Return the castling meant by a king's move onto its rook, or to where it would land."""
    king = board.kings[board.turn]
    is_from_king = pattern.letter in ("", "K") and (pattern.rank, pattern.file) == divmod(king, 8)
    if not is_from_king or pattern.promotion or pattern.target // 8 != 7 * board.turn:
        return None
    if pattern.target in board.castling_rooks:
        return CastlingPattern(is_kingside=pattern.target > king)
    is_leap = pattern.target // 8 == king // 8 and abs(pattern.target - king) > 1
    if is_leap and pattern.target % 8 in (2, 6):
        return CastlingPattern(is_kingside=pattern.target % 8 == 6)
    return None


def _castle(board: Position, pattern: CastlingPattern) -> Move:
    for castling in board.castlings():
        if (castling.rook > castling.king) == pattern.is_kingside:
            if obstacle := castling.obstacle(board.squares, board.turn.other):
                raise IllegalMoveError(obstacle)
            return Move(castling.king, castling.rook)
    wing = "kingside" if pattern.is_kingside else "queenside"
    raise IllegalMoveError(f"you cannot castle {wing}: the king or that rook has moved")
