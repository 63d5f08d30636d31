"""Why a chess move is illegal, in a player's words."""

from engines.chess.geometry import NAMES, SIDE_NAMES, Move
from engines.chess.pieces import PROMOTIONS, King, Pawn, Piece
from engines.chess.position import Position
from engines.chess.spelling import Candidates, MovePattern
from engines.core.text import sentence


def named_piece(board: Position, pattern: MovePattern) -> Piece | None:
    """Return the piece that a pattern names, by its letter or else by its square."""
    if pattern.letter:
        return Piece.of(pattern.letter, board.turn)
    assert pattern.rank is not None and pattern.file is not None
    return board.squares[pattern.rank * 8 + pattern.file]


def explain(board: Position, candidates: Candidates) -> str:
    """Say why no legal move fits, for the candidate that comes nearest to being one."""
    if not board.legal_moves():
        return "the game is over"
    patterns = (*candidates.likely, *candidates.fallback)
    pattern = next((pattern for pattern in patterns if _reaching(board, pattern)), patterns[0])
    if not (origins := _reaching(board, pattern)):
        if patterns[0].target != patterns[-1].target:  # Only the files were given.
            return "no pawn can make that capture"
        return _why_out_of_reach(board, pattern)
    move = Move(origins[0], pattern.target)
    if (threat := board.threat_after(move)) is not None:
        return _why_unsafe(board, move, threat)
    if pattern.promotion not in PROMOTIONS:
        return "a pawn promotes to a queen, rook, bishop or knight"
    return "only a pawn that reaches the last rank promotes"


def why_immobile(board: Position, origin: int) -> str:
    """Say why there is no legal move from a square, as a sentence."""
    piece = board.squares[origin]
    if piece is None:
        return f"There is no piece on {NAMES[origin]}."
    if piece.side is not board.turn:
        return sentence(f"{_named(board, origin)} is {SIDE_NAMES[piece.side]}'s")
    moves = piece.moves(board.squares, origin, board.en_passant)
    if moves and (threat := board.threat_after(moves[0])) is not None:
        return sentence(_why_unsafe(board, moves[0], threat))
    return sentence(f"{_named(board, origin)} has nowhere to go")


def _reaching(board: Position, pattern: MovePattern) -> list[int]:
    piece = named_piece(board, pattern)
    if piece is None or piece.side is not board.turn:
        return []
    return list(
        filter(pattern.allows, piece.origins(board.squares, pattern.target, board.en_passant))
    )


def _why_out_of_reach(board: Position, pattern: MovePattern) -> str:
    piece, target = named_piece(board, pattern), NAMES[pattern.target]
    places = [square for square in range(64) if pattern.allows(square)]
    if piece is None:
        return f"there is no piece on {NAMES[places[0]]}"
    if piece.side is not board.turn:
        return f"{_named(board, places[0])} is {SIDE_NAMES[piece.side]}'s"
    occupant = board.squares[pattern.target]
    if occupant and occupant.side is board.turn:
        return f"your own {occupant.name} is on {target}"
    origins = [square for square in places if board.squares[square] is piece]
    if len(origins) != 1:
        return f"no {piece.name} can reach {target}"
    if isinstance(piece, Pawn) and pattern.target in piece.paths[origins[0]]:
        return f"there is nothing on {target} for the pawn to capture"
    return f"{_named(board, origins[0])} cannot reach {target}"


def _why_unsafe(board: Position, move: Move, threat: int) -> str:
    if isinstance(board.squares[move.origin], King):
        return f"your king would be in check from {_named(board, threat)}"
    if board.is_check() or (move.target == board.en_passant and board.taken(move)):
        return f"that would leave your king in check from {_named(board, threat)}"
    return f"{_named(board, move.origin)} is pinned to your king"


def _named(board: Position, square: int) -> str:
    piece = board.squares[square]
    assert piece is not None
    return f"the {piece.name} on {NAMES[square]}"
