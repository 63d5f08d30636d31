"""Castling, by the Chess960 rule, of which the standard rule is one case."""

from functools import cache
from typing import NamedTuple

from engines.chess.geometry import NAMES
from engines.chess.pieces import Squares, attacker, is_clear
from engines.core.board import Side


class Castling(NamedTuple):
    """The squares that matter when a king castles with one rook."""

    king: int
    rook: int
    king_target: int
    rook_target: int
    must_be_empty: tuple[int, ...]
    king_path: tuple[int, ...]  # From the king's square to its target, both included.

    def obstacle(self, squares: Squares, enemy: Side) -> str | None:
        """Say why a player who has this right cannot use it now, or return None."""
        if not is_clear(squares, self.must_be_empty):
            return "there are pieces in the way of castling"
        if attacker(squares, self.king, enemy) is not None:
            return "you cannot castle out of check"
        # In Chess960 the rook may be shielding the king's target, so lift both.
        lifted = list(squares)
        lifted[self.king] = lifted[self.rook] = None
        for square in self.king_path:
            if attacker(lifted, square, enemy) is not None:
                way = "into" if square == self.king_target else "through"
                return f"you cannot castle {way} check on {NAMES[square]}"
        return None


@cache
def castling_between(king: int, rook: int) -> Castling:
    """Return the castling of a king with a rook, given their squares."""
    a_file = king - king % 8
    king_target, rook_target = (a_file + 6, a_file + 5) if rook > king else (a_file + 2, a_file + 3)
    king_path = _span(king, king_target)
    crossed = {*king_path, *_span(rook, rook_target)} - {king, rook}
    return Castling(king, rook, king_target, rook_target, tuple(crossed), king_path)


def _span(start: int, end: int) -> tuple[int, ...]:
    step = 1 if end >= start else -1
    return tuple(range(start, end + step, step))
