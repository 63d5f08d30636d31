"""How a game counts for the person who plays it here, and the table at which it is played."""

from datetime import datetime
from enum import StrEnum
from typing import NamedTuple, Self

from engines.core.board import UNFINISHED, WINNERS, Side


class Help(StrEnum):
    """What keeps a win or a draw from moving the rating."""

    UNDO = "undo"
    TIPS = "tips"
    ANALYSIS = "analysis"
    HEAD_START = "head-start"  # The player chose the position that play began from.
    TIME = "time"  # The computer's time ran out, as it does only when its machine stalls.


class Strength(NamedTuple):
    """A setting of the computer's strength dial, whose whole numbers are the levels."""

    dial: float
    is_auto: bool = False  # Whether the player's rating set it.

    def __str__(self) -> str:
        return f"auto {self.dial:.2f}" if self.is_auto else f"{self.dial:g}"


class Scorecard(NamedTuple):
    """The facts by which a game counts. They are gathered during play, and fixed when it ends.

    Editing the game leaves them as they are. Only playing on opens the scorecard again.
    """

    help: frozenset[Help] = frozenset()
    level: Strength | None = None  # The lowest that the computer has played at.
    id: str = ""  # Given when the game first ends. Every copy of the game has it.
    side: Side | None = None
    finished: datetime | None = None
    result: str = UNFINISHED  # As play ended, whatever the game's moves say by now.

    @property
    def is_closed(self) -> bool:
        """Whether the game has ended by play, and has not been played on since."""
        return self.result != UNFINISHED

    @property
    def score(self) -> float:
        """The player's score in a game that has ended: 1, 0.5 or 0."""
        winner = WINNERS[self.result]
        return 0.5 if winner is None else float(winner is self.side)

    def with_help(self, used: Help) -> Self:
        return self._replace(help=self.help | {used})

    def with_level(self, level: Strength | None) -> Self:
        """Return a scorecard with this level, if it is the lowest so far."""
        return self._replace(level=min(filter(None, (self.level, level)), default=None))

    def reopened(self) -> Self:
        """Return the scorecard of a game that is played on after its end."""
        return self._replace(result=UNFINISHED).with_help(Help.UNDO)


class TableRound(NamedTuple):
    """One of the games that are played at a table."""

    table_name: str
    table_id: str
    number: int

    def __str__(self) -> str:
        return f"{self.table_name} {self.table_id} {self.number}"
