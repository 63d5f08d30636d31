"""A game's clock: base plus increment.

Each move is annotated with its side's time. So the clocks of any position follow from the history,
and undo and saves need do nothing to restore them.
"""

import math
import re
import time
from collections.abc import Callable
from typing import Any, Final, NamedTuple, Self

from engines.core.board import SetupError, Side
from engines.core.text import quoted
from engines.core.tree import GameNode, MoveNode

LIMITS = "A clock starts with a second to 100 hours, and adds an hour at most."

_NUMBER = r"[0-9]{1,6}(?:\.[0-9]{1,6})?"
_CONTROL = re.compile(rf"\s*({_NUMBER})\s*(?:[+|]\s*({_NUMBER})\s*)?")


class TimeControl(NamedTuple):
    """The time that each side starts with and gains for each move, in seconds."""

    base: float
    increment: float = 0

    @classmethod
    def parse(cls, text: str, unit: int = 60) -> Self:
        """Read `5+3`. `unit` is the seconds in one unit of the base: 60 for people, 1 in PGN."""
        if not (match := _CONTROL.fullmatch(text)):
            raise SetupError(f"{quoted(text)} is not a clock. Write minutes+seconds, as in 5+3.")
        control = cls(round(float(match[1]) * unit, 2), round(float(match[2] or 0), 2))
        if not control.is_sound:
            raise SetupError(LIMITS)
        return control

    @property
    def is_sound(self) -> bool:
        """Whether it is within `LIMITS`."""
        return 1 <= self.base <= 100 * 3600 and self.increment <= 3600

    def in_seconds(self) -> str:
        """Return it as PGN writes it: `300+3`."""
        return f"{self.base:.8g}+{self.increment:g}"

    def __str__(self) -> str:
        return f"{self.base / 60:.4f}".rstrip("0").rstrip(".") + f"+{self.increment:g}"


class Clock:
    """Times one position at a time. Whoever holds the game starts and stops it."""

    def __init__(self, control: TimeControl) -> None:
        self.control: Final = control
        self.now: Callable[[], float] = time.monotonic
        self._position: GameNode[Any] | None = None
        self._spent = 0.0  # On that position, until the clock was last started.
        self._started: float | None = None

    @property
    def is_running(self) -> bool:
        return self._started is not None

    def start(self, position: GameNode[Any]) -> None:
        """Start or resume timing a position."""
        self.set_spent(position, self.spent(position))
        self._started = self.now()

    def stop(self) -> None:
        if self._position:
            self.set_spent(self._position, self.spent(self._position))

    def spent(self, position: GameNode[Any]) -> float:
        """Return the seconds that the side to move has spent on a position."""
        if position is not self._position:
            return 0
        return self._spent + (0 if self._started is None else max(self.now() - self._started, 0))

    def set_spent(self, position: GameNode[Any], seconds: float) -> None:
        """Stop the clock, with so many seconds spent on a position."""
        self._position, self._spent, self._started = position, seconds, None

    def left(self, position: GameNode[Any], side: Side) -> float:
        """Return the seconds that a side has left at a position."""
        moves = (step for step in position.ancestors() if isinstance(step, MoveNode))
        readings = (move.annotations.clock for move in moves if move.side is side)
        seconds = next((each for each in readings if each is not None), self.control.base)
        return max(seconds - (self.spent(position) if side is position.board.turn else 0), 0)

    def press(self, move: MoveNode[Any]) -> float:
        """Stop the clock after a move. Returns its side's time, with the increment added."""
        seconds = self.left(move.parent, move.side) + self.control.increment
        self.set_spent(move, 0)
        return max(round(100 * seconds), 1) / 100  # As exact as a file keeps it.


def format_clock(seconds: float) -> str:
    """Return a time as `4:59` or `1:04:59`. It is rounded up, so that 0:00 means time over."""
    minutes, whole = divmod(math.ceil(round(seconds, 3)), 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{whole:02}" if hours else f"{minutes}:{whole:02}"
