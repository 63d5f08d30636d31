"""What a good move does, as far as the rules can show it."""

from engines.chess.board import ChessBoard
from engines.chess.geometry import Move, index_of
from engines.chess.material import lead
from engines.chess.pieces import Piece
from engines.core.tree import GameNode, MoveNode

MAX_COMBINATION_LENGTH = 6  # Plies. What happens later in a line is too uncertain to tell.


def reason_for(line: list[MoveNode[ChessBoard]]) -> str:
    """Say what the first move of a line does, such as "wins a rook". Returns "" if unclear."""
    first = line[0]
    board, move, after = first.before, first.move, first.board
    # The gain must still stand after each of the line's last two replies.
    ends = [node.board for node in line[1:MAX_COMBINATION_LENGTH:2]] or [after]
    gain = min(lead(end.squares, board.turn) for end in ends[-2:]) - lead(board.squares, board.turn)
    # What the other side has just taken is only being paid back.
    owed = lost.value if (lost := _victim(first.parent)) else 0
    if move.promotion:
        return f"promotes to a {Piece.of(move.promotion, board.turn).name}"
    victim = _victim(first)
    if victim and owed < victim.value / 2 < gain and not _can_take(after, move):
        return f"wins {'the' if victim.letter == 'Q' else 'a'} {victim.name}"
    if gain - owed >= 2 and len(ends) > 1:
        return "wins material"
    if victim and isinstance(first.parent, MoveNode) and first.parent.taken == first.taken:
        return "takes back"
    if board.castling(move):
        return "castles"
    if board.is_check():
        return "gets out of check"
    return "gives check" if after.is_check() else ""


def _victim(node: GameNode[ChessBoard] | None) -> Piece | None:
    if isinstance(node, MoveNode) and node.taken:
        board: ChessBoard = node.before
        return board.squares[index_of(node.taken[0])]
    return None


def _can_take(board: ChessBoard, move: Move) -> bool:
    return any(reply.target == move.target for reply in board.legal_moves())
