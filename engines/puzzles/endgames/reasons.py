"""Why a move lets an ending's result go."""

from engines.chess.board import ChessBoard
from engines.chess.geometry import SIDE_NAMES, SQUARES
from engines.chess.pieces import King, Pawn
from engines.chess.reasons import reason_against
from engines.chess.tactics import victim
from engines.core.reason import Reason
from engines.puzzles.endgames.course import Goal
from engines.puzzles.endgames.referee import Ruling


def reason_for(fault: Ruling, goal: Goal) -> Reason:
    """Return what a fault's line shows. The nearest cause comes first, and a far mate last."""
    tried, *rest = line = fault.line
    if fault.rule:
        return Reason(f"allows a draw by {fault.rule}", line)
    if outcome := tried.board.outcome():
        return Reason(f"draws by {outcome.reason}", line)
    if prey := victim(rest[0]):
        article = "a" if prey in rest[0].board.squares else "the"
        return Reason(f"loses {article} {prey.name}", line, rest[0].taken)
    if _is_opposition(rest[0].board):
        kings = tuple(SQUARES[king] for king in rest[0].board.kings)
        return Reason(f"gives {SIDE_NAMES[tried.side.other]} the opposition", line, kings)
    if rest[0].move.promotion or (goal is Goal.HOLD and any(m.move.promotion for m in rest[::2])):
        return Reason("lets the pawn promote", line)
    if goal is Goal.HOLD:
        return reason_against(line, []) or Reason("leaves no defence", line)
    if any(_is_blockade(reply.board) for reply in rest[::2]):
        return Reason("lets the king hold out in front of the pawn", line)
    if {man.side for man in tried.board.squares if type(man) is Pawn} == {tried.side.other}:
        return Reason("leaves no time to win the pawn", line)
    return reason_against(line, []) or Reason("leaves no way through", line)


def _is_opposition(board: ChessBoard) -> bool:
    """Whether the kings face each other with one square between, in an ending of pawns."""
    one, other = (SQUARES[king] for king in board.kings)
    gaps = {abs(one.column - other.column), abs(one.row - other.row)}
    return gaps == {0, 2} and all(type(man) in (King, Pawn) for man in board.squares if man)


def _is_blockade(board: ChessBoard) -> bool:
    """Whether a king stands on the path of one of the other side's pawns."""
    return any(
        board.kings[man.side.other] in range(square, 64 if man.forward > 0 else -1, man.forward)
        for square, man in enumerate(board.squares)
        if isinstance(man, Pawn)
    )
