"""What a good move does, as far as the rules can show it."""

from engines.chess.board import ChessBoard
from engines.chess.geometry import Move, index_of
from engines.chess.pieces import Piece

LONGEST_COMBINATION = 6  # Plies. What happens later in a line is too uncertain to promise.


def reason_for(board: ChessBoard, line: list[Move]) -> str:
    boards = [board]
    for move in line[:LONGEST_COMBINATION]:
        boards.append(boards[-1].after(move))
    move, after = line[0], boards[1]
    # The gain must still stand after each of the line's last two replies.
    ends = boards[2::2] or [after]
    gain = min(_lead(end, board) for end in ends[-2:]) - _lead(board, board)
    victims = [board.squares[index_of(square)] for square in board.taken(move)]
    if move.promotion:
        return f"promotes to a {Piece.of(move.promotion, board.turn).name}"
    if (
        victims
        and (victim := victims[0])
        and gain > victim.value / 2
        and not _can_take(after, move)
    ):
        return f"wins {'the' if victim.letter == 'Q' else 'a'} {victim.name}"
    if gain >= 2 and len(ends) > 1:
        return "wins material"
    if board.castling(move):
        return "castles"
    if board.is_check():
        return "gets out of check"
    return "gives check" if after.is_check() else ""


def _can_take(board: ChessBoard, move: Move) -> bool:
    return any(reply.target == move.target for reply in board.legal_moves())


def _lead(board: ChessBoard, start: ChessBoard) -> int:
    """In pawns, for the side that moves at the start."""
    men = filter(None, board.squares)
    return sum(piece.value if piece.side is start.turn else -piece.value for piece in men)
