"""What a game tells the search about its positions."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar, Generic

from engines.core.board import B, Size
from engines.core.book import Book


class Evaluation(ABC, Generic[B]):
    """Scores the positions of one kind of game: a Strategy for the search that all games share."""

    has_margins: ClassVar[bool] = False  # Whether it matters by how much a game is won.
    unit: ClassVar[int] = 10  # What counts as one point of an estimate that is shown on the board.
    is_solvable: ClassVar[bool] = True  # Whether a search can hope to reach every ending.
    is_in_centipawns: ClassVar[bool] = False  # Then other programs can read its scores.
    best_lines: ClassVar[int] = 0  # How many lines analysis shows. With 0, it scores every move.
    kernel_package: ClassVar[str] = ""  # Holds a compiled `core`, and the `engine` that drives it.
    first_compiled_level: ClassVar[int] = 4  # The kernel plays this level and those above it.
    book: ClassVar[Book | None] = None  # The openings that every level plays.
    policy_module: ClassVar[str] = ""  # Holds a `POLICY`, which knows the moves that look natural.

    @abstractmethod
    def score(self, board: B) -> int:
        """Estimate an unfinished position for the side to move. 100 is a clear edge."""

    @abstractmethod
    def ordered(self, board: B, moves: Sequence[Any]) -> list[Any]:
        """Return the moves with the most promising first."""

    def forcing(self, board: B, moves: Sequence[Any]) -> list[Any]:
        """Return the moves that must be played out before a position can be scored."""
        return []

    def margin(self, board: B) -> int:
        """Return by how much a finished game was won, where that counts."""
        return 0

    def exact_score(self, board: B, plies: int, margin: int) -> int:
        """Return the score that analysis reports for a proved win that is `plies` away."""
        return margin

    def canonical(self, board: B) -> object:
        """Return what is the same for all boards that are mirror images of each other."""
        return board

    def has_kernel(self, size: Size) -> bool:
        """Whether a compiled search exists for boards of this size."""
        return bool(self.kernel_package)
