"""Material: who is ahead, and who has enough of it to mate."""

from engines.chess.geometry import shade
from engines.chess.pieces import Bishop, King, Knight, Piece, Queen, Rook, Squares
from engines.core.board import Side


def lead(squares: Squares, side: Side) -> int:
    """Return a side's lead in material, in pawns."""
    return sum(man.value if man.side is side else -man.value for man in squares if man)


def is_dead(squares: Squares) -> bool:
    """Whether neither side has enough material to mate."""
    return not any(can_mate(squares, side) for side in Side)


def can_mate(squares: Squares, side: Side) -> bool:
    """Whether a side could ever mate. A lone knight, or bishops of one shade, need blockers."""
    own: list[tuple[type[Piece], int]] = []  # Each kind, with its square's shade.
    others: list[tuple[type[Piece], int]] = []
    for index, man in enumerate(squares):
        if man is None or type(man) is King:
            continue
        if man.side is side and type(man) not in (Knight, Bishop):
            return True
        (own if man.side is side else others).append((type(man), shade(index)))
    if len(own) == 1 and own[0][0] is Knight:
        return any(kind is not Queen for kind, _ in others)
    if len(set(own)) == 1 and own[0][0] is Bishop:
        return any(man != own[0] and man[0] not in (Rook, Queen) for man in others)
    return bool(own)
