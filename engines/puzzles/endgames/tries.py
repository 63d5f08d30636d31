"""The moves by which the stronger side plays for a win in a drawn ending.

To a search all drawing moves are alike, so alone it might repeat, or give its last pawn away.
"""

from collections import Counter
from collections.abc import Iterator

from engines.chess import material
from engines.chess.board import ChessBoard
from engines.chess.geometry import distance
from engines.core.tree import GameNode, MoveNode

_PATIENCE = 8  # The plies of manoeuvring after which a pawn is pushed.
_MOVES_AHEAD = 2


def tries_at(position: GameNode[ChessBoard]) -> list[tuple[str, ...]]:
    """Return some groups of moves that keep their material, with the most testing group first."""
    board, seen = position.board, Counter(node.board for node in position.ancestors())
    moves = (MoveNode(position, move) for move in board.legal_moves())
    lead = material.lead(board.squares, board.turn)
    safe = [move for move in moves if not move.board.outcome() and _keeps(move.board, lead)]
    new = [move for move in safe if _is_new(move.board, seen)]
    pushes = [move for move in new if board.halfmove_clock >= _PATIENCE > move.board.halfmove_clock]
    approaches = [move for move in new if _gap(move.board) < _gap(board)]
    groups = (pushes, approaches, new, safe)
    return [tuple(move.code for move in group) for group in groups if group]


def _keeps(board: ChessBoard, lead: int, moves: int = _MOVES_AHEAD) -> bool:
    """Whether the side that has just moved keeps a lead for some moves, and any exchange after."""
    side = board.turn.other

    def has_answer(reply: ChessBoard) -> bool:
        if moves <= 1 and material.lead(reply.squares, side) >= lead:
            return True
        return any(
            material.lead(answer.squares, side) >= lead and _keeps(answer, lead, moves - 1)
            for answer in _after_each(reply)
        )

    return all(map(has_answer, _after_each(board)))


def _is_new(board: ChessBoard, seen: Counter[ChessBoard]) -> bool:
    """Whether a position has not stood before, and no reply would repeat one for the third time."""
    return not seen[board] and all(seen[reply] < 2 for reply in _after_each(board))


def _after_each(board: ChessBoard) -> Iterator[ChessBoard]:
    return map(board.after, board.legal_moves())


def _gap(board: ChessBoard) -> int:
    """Return the number of steps from one king to the other."""
    return distance(*board.kings)
