"""The phases of a game, each of which decides what may be done in it: the State pattern."""

from abc import ABC, abstractmethod
from enum import Enum, auto
from typing import ClassVar

from engines.core.results import InvalidMove


class Phase(Enum):
    """Where a game stands, as the library reports it."""

    WAITING = auto()
    IN_PROGRESS = auto()
    FINISHED = auto()


class PhaseState(ABC):
    """The behaviour of a game in one phase. `Game` asks it before every move and ending."""

    phase: ClassVar[Phase]
    runs_clock: ClassVar[bool] = False

    @abstractmethod
    def refusal(self) -> InvalidMove | None:
        """Return why nobody may move, resign or draw, or None if they may."""


class AwaitingPlayer(PhaseState):
    """A seat is empty."""

    phase = Phase.WAITING

    def refusal(self) -> InvalidMove:
        return InvalidMove("The game is waiting for a player.")


class AwaitingFirstMove(PhaseState):
    """A timed game is ready. Its first move starts the clock."""

    phase = Phase.WAITING

    def refusal(self) -> None:
        return None


class InProgress(PhaseState):
    """The game is being played."""

    phase = Phase.IN_PROGRESS
    runs_clock = True

    def refusal(self) -> None:
        return None


class Finished(PhaseState):
    """The game is over at the position being looked at."""

    phase = Phase.FINISHED

    def refusal(self) -> InvalidMove:
        return InvalidMove("The game is over.")
