"""A second opinion from python-chess. It checks our rules and never decides for them."""

import chess

from engines.chess.board import ChessBoard
from engines.chess.geometry import Move


def disagreement(board: ChessBoard, came_by: tuple[ChessBoard, Move] | None) -> str | None:
    """Say how python-chess differs about a position, or the move that led to it, if it does."""
    theirs = _their_board(board)
    our_moves = {board.code(move) for move in board.legal_moves()}
    their_moves = {move.uci() for move in theirs.legal_moves}
    if disputed := our_moves ^ their_moves:
        return f"python-chess disagrees about {' '.join(sorted(disputed))} in {board.text()}"
    if came_by:
        before, move = came_by
        theirs = _their_board(before)
        theirs.push(chess.Move.from_uci(before.code(move)))
        if theirs.fen() != _their_board(board).fen():
            return f"python-chess reaches {theirs.fen()}, not {board.text()}"
    return None


def _their_board(board: ChessBoard) -> chess.Board:
    return chess.Board(board.text(), chess960=board.chess960)
