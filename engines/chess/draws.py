"""The well-known draws in which one side is ahead. The kernel's are in draws.pxi."""

from collections.abc import Sequence

from engines.chess.geometry import SQUARES, WHITE, distance, shade
from engines.chess.pieces import Piece
from engines.core.board import Side

Men = Sequence[tuple[int, Piece]]  # Each with its square.


def cannot_win(men: Men, side: Side, other_king: int) -> bool:
    """Whether a side has just a minor piece, two knights, or rook's pawns that are held up."""
    own = [(square, man.letter) for square, man in men if man.side is side and man.letter != "K"]
    if [letter for _, letter in own] in (["B"], ["N"], ["N", "N"]):
        return True
    files = {SQUARES[square].column for square, letter in own if letter == "P"}
    if files not in ({0}, {7}):
        return False
    corner = files.pop() + (56 if side is WHITE else 0)
    pieces = {(letter, shade(square)) for square, letter in own if letter != "P"}
    has_only_wrong_bishops = pieces <= {("B", 1 - shade(corner))}
    return has_only_wrong_bishops and distance(other_king, corner) <= 1
