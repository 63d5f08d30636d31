"""The rules of chess that depend on more than the position: repetitions and claims."""

from collections import Counter
from itertools import islice

from engines.chess import material
from engines.chess.board import ChessBoard
from engines.chess.position import SEVENTY_FIVE_MOVES
from engines.core.board import Outcome, Side
from engines.core.game import DrawClaim, Game
from engines.core.tree import GameNode, MoveNode

FIFTY_MOVES = 100  # In plies.


class ChessGame(Game[ChessBoard]):
    """Overrides the hooks of `Game` for repetitions, draw claims and insufficient material."""

    def _judge(self, node: GameNode[ChessBoard]) -> Outcome | None:
        if outcome := node.board.outcome():
            return outcome
        if _occurrences(node)[node.board] >= 5:
            return Outcome(None, "fivefold repetition")
        return None

    def draw_claim(self) -> DrawClaim | None:
        """Return a claim on this position, or on the one that a named move will bring."""
        if self.outcome:
            return None
        board, seen = self.board, _occurrences(self.history.current)
        if reason := _claim_reason(board.halfmove_clock, seen[board]):
            return DrawClaim(reason)
        if not _claim_reason(board.halfmove_clock + 1, max(seen.values()) + 1):
            return None  # No one move could bring a claim.
        for move in board.legal_moves():
            after = board.after(move)
            reason = _claim_reason(after.halfmove_clock, seen[after] + 1)
            if reason and not after.outcome():
                return DrawClaim(reason, board.notation(move))
        return None

    def can_win(self, side: Side) -> bool:
        return material.can_mate(self.board.squares, side)

    def cross_check(self) -> str | None:
        from engines.chess.crosscheck import disagreement  # python-chess is slow to import.

        node = self.history.current
        came_by = (node.before, node.move) if isinstance(node, MoveNode) else None
        return disagreement(self.board, came_by)


def _occurrences(node: GameNode[ChessBoard]) -> Counter[ChessBoard]:
    """Count how often each position has stood since the last capture or pawn move."""
    plies = min(node.board.halfmove_clock, SEVENTY_FIVE_MOVES)
    return Counter(each.board for each in islice(node.ancestors(), plies + 1))


def _claim_reason(halfmove_clock: int, occurrences: int) -> str | None:
    if occurrences >= 3:
        return "threefold repetition"
    return "the fifty-move rule" if halfmove_clock >= FIFTY_MOVES else None
