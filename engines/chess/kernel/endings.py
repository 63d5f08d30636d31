"""Exact endings of up to four men: who wins, in how many plies, and by which move.

The results are shipped, and `engines.tuning.endings` writes them. The distances to mate are worked
out in memory when they are first wanted. Importing this raises `ImportError` without the kernel.
"""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple
from zipfile import ZipFile

from engines.chess import material
from engines.chess.board import ChessBoard
from engines.chess.geometry import Move
from engines.search.budget import WIN, Budget
from engines.search.kernels import load_core

if TYPE_CHECKING:
    from engines.chess.kernel import core as core
else:
    core = load_core(__package__)

RESULTS_FILE = Path(__file__).with_name("results.zip")
MAX_MEN = 4
_ROOM = 112 << 20  # Bytes. It holds every pawn against a pawn, with all that they can become.


class Probe(NamedTuple):
    """What best play brings the side to move, with the whole fifty moves still to come."""

    result: int  # 1 for a win, 0 for a draw and -1 for a loss.
    plies: int | None  # To the mate, unless it is a draw.
    moves: tuple[Move, ...]  # All that mate soonest, hold the draw or resist longest.


def is_covered(board: ChessBoard) -> bool:
    """Whether a position is in the tables. One with a right to castle is not."""
    return 64 - board.squares.count(None) <= MAX_MEN and not board.castling_rooks


def result(board: ChessBoard) -> int:
    """Return 1, 0 or -1 as the side to move wins, draws or loses a covered position."""
    if not is_covered(board):
        raise ValueError(f"{board.text()} is not in the tables of endings.")
    if board.en_passant is not None:
        return max(-result(board.after(move)) for move in board.legal_moves())
    return core.Solver.result(letters(board), board.turn, read_slice)


def probe(board: ChessBoard, among: Sequence[Move] = (), budget: Budget | None = None) -> Probe:
    """Return the result of a covered position, and its best moves, or the best of `among`.

    The first win or loss of an ending may take seconds. If `budget` runs out first, this raises
    `BudgetExhaustedError`, and the next call goes on from there.
    """
    own = result(board)
    results = {move: -result(board.after(move)) for move in among or board.legal_moves()}
    best = max(results.values(), default=own)
    moves = [move for move in results if results[move] == best]
    if not best or not moves:
        return Probe(best, 0 if best else None, tuple(moves))
    plies = {move: 1 + _plies_to_mate(board.after(move), budget or Budget()) for move in moves}
    length = min(plies.values()) if best > 0 else max(plies.values())
    return Probe(best, length, tuple(move for move in moves if plies[move] == length))


def best_move(board: ChessBoard, among: Sequence[Move] = (), budget: Budget | None = None) -> Move:
    """Return one of the moves of `probe`. In a draw, it is the hardest one to answer."""
    found = probe(board, among, budget)
    if found.result:
        return found.moves[0]
    return max(found.moves, key=lambda move: _pressure(board.after(move)))


def _pressure(board: ChessBoard) -> tuple[int, float]:
    """Return the material lead that a drawing move keeps, and the share of replies that lose."""
    replies = [board.after(move) for move in board.legal_moves()] or [board]
    sound = [reply for reply in replies if result(reply) == 0]
    lead = min(material.lead(reply.squares, board.turn.other) for reply in sound)
    return lead, 1 - len(sound) / len(replies)


def _plies_to_mate(board: ChessBoard, budget: Budget) -> int:
    if board.en_passant is not None:
        return probe(board, budget=budget).plies or 0
    return WIN - abs(_solver().score(letters(board), board.turn, budget))


def letters(board: ChessBoard) -> str:
    """Return the squares as the kernel takes them: a FEN letter or a dot for each, from a1."""
    return "".join([piece.symbol if piece else "." for piece in board.squares])


@cache
def read_slice(number: int) -> bytes:
    """Return the results of one slice of the tables, as endings.pxi lays them out."""
    return _archive().read(str(number))


@cache
def _archive() -> ZipFile:
    return ZipFile(RESULTS_FILE)


@cache
def _solver() -> "core.Solver":
    return core.Solver(_ROOM)
