"""Count the lines of play of a given length: the usual test of a move generator."""

from typing import Any

from engines.core.board import Board


def perft(board: Board[Any], depth: int, *, ended_lines_are_leaves: bool = False) -> int:
    """Count the lines that are `depth` moves long. The last ply is not played out."""
    if depth == 0:
        return 1
    leaves = 0
    pending = [(board, depth)]
    while pending:
        board, depth = pending.pop()
        moves = board.legal_moves()
        if not moves:
            leaves += 1 if ended_lines_are_leaves else 0
        elif depth == 1:
            leaves += len(moves)
        else:
            pending += [(board.after(move), depth - 1) for move in moves]
    return leaves
