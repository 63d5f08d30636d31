"""Where a training's tasks come from. Each kind of drill is one `Source`: the Strategy pattern."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import ClassVar, Generic, Protocol, TypeVar

from engines.core.game import AnyGame
from engines.progress.attempts import AttemptLog
from tui.control.context import Context
from tui.control.tab.modes.base import Mode, TabParts

Proceed = Callable[[], None]


class Task(Protocol):
    """One thing that is put to the player: a puzzle, a line of a repertoire or an ending."""

    @property
    def game(self) -> AnyGame:
        """The game at the position where the task begins."""

    @property
    def remark(self) -> str:
        """What to tell as it begins, such as which rows of a file were passed over."""


TaskT = TypeVar("TaskT", bound=Task)


class Source(ABC, Generic[TaskT]):
    """Gives one task after another, and the mode in which each is done."""

    looking: ClassVar[str] = "Looking for a puzzle..."  # It is told while `prepare` runs.

    def __init__(self, context: Context, log: AttemptLog) -> None:
        self._context, self._log = context, log

    @abstractmethod
    def take(self) -> TaskT | None:
        """Return the next task, or None if it has to be prepared first.

        Raises `RefusedError` to say why there is no other.
        """

    async def prepare(self) -> None:
        """Wait until `take` has a task."""

    @abstractmethod
    def mode_for(self, tab: TabParts, task: TaskT, proceed: Proceed) -> Mode:
        """Return the `TrainingMode` for a task. It calls `proceed` to ask for the next one."""

    def close(self) -> None:
        """Stop any work in the background."""

    @property
    def _now(self) -> int:
        return int(self._context.time.time_of_day())
