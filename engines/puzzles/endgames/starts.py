"""Drawing a start for an ending. Importing this raises `ImportError` without the kernel."""

from contextlib import suppress
from random import Random

from engines.chess import fen
from engines.chess.board import ChessBoard
from engines.chess.geometry import INDEXES, SQUARES, index_of
from engines.chess.kernel import endings
from engines.core.board import SetupError, Square
from engines.puzzles.endgames.course import Endgame, Goal


def start_of(endgame: Endgame, random: Random) -> ChessBoard:
    """Return a position that meets an ending's goal, on either wing and for either colour."""
    while True:
        with suppress(SetupError):
            board = _laid_out(endgame, random)
            if _is_worth_playing(endgame, board):
                return board


def _laid_out(endgame: Endgame, random: Random) -> ChessBoard:
    """Place each man at random, or raise `SetupError` if that makes no position."""
    slide = random.randint(0, endgame.slide)
    is_mirrored, is_black = random.choices((False, True), k=2)
    symbols = [" "] * 64
    for man in endgame.layout.split():
        column, row = random.choice(_squares_in(man[1:]))
        column += slide
        square = Square(7 - column if is_mirrored else column, 7 - row if is_black else row)
        index = index_of(square)
        if column > 7 or symbols[index] != " ":
            raise SetupError("A man has no square of its own.")
        symbols[index] = man[0].swapcase() if is_black else man[0]
    return ChessBoard.from_fen(f"{fen.placement_of(''.join(symbols))} {'b' if is_black else 'w'}")


def _squares_in(regions: str) -> list[Square]:
    squares = []
    for region in regions.split(","):
        low, high = SQUARES[INDEXES[region[:2]]], SQUARES[INDEXES[region[-2:]]]
        columns, rows = range(low.column, high.column + 1), range(low.row, high.row + 1)
        squares += [Square(column, row) for column in columns for row in rows]
    return squares


def _is_worth_playing(endgame: Endgame, board: ChessBoard) -> bool:
    """Whether the goal is the true result, and no capture, promotion or idle move gets it."""
    moves = board.legal_moves()
    if len(moves) < 2 or any(board.taken(move) or move.promotion for move in moves):
        return False
    if not endings.is_covered(board):
        return True  # Every start in a layout of five men is the textbook's position.
    result = 1 if endgame.goal is Goal.WIN else 0
    if endings.result(board) != result:
        return False
    right = sum(-endings.result(board.after(move)) == result for move in moves)
    return endgame.most_right is None or right <= min(endgame.most_right, len(moves) - 1)
