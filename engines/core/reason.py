"""What the rules show that a move does."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from engines.core.board import Square
from engines.core.tree import MoveNode


class Reason(NamedTuple):
    """A claim about a move, which is true on the board once its line has been played."""

    claim: str  # The move is its subject: "gives up a corner". It names no square.
    line: Sequence[MoveNode[Any]]  # It begins with the move.
    squares: tuple[Square, ...] = ()  # Those that the claim is about.
    place: str = ""  # Completes the claim: "at a1".

    @property
    def clause(self) -> str:
        return f"{self.claim} {self.place}".rstrip()
