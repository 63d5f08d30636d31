"""Stepping through a game by itself."""

from collections.abc import Callable
from typing import Any

from engines.core.history import History
from tui.control.services.timers import Alarm, TimeSource

STEP = 0.8  # Seconds.


class Replay:
    """Steps forward through a history on a timer, until its line ends."""

    def __init__(self, time_source: TimeSource, on_step: Callable[[], object]) -> None:
        self._alarm = Alarm(time_source)
        self._on_step = on_step

    @property
    def is_running(self) -> bool:
        return self._alarm.is_set

    def start(self, history: History[Any]) -> None:
        def step() -> None:
            if history.forward() and history.current.children:
                self.start(history)
            self._on_step()

        self._alarm.set(STEP, step)

    def stop(self) -> None:
        self._alarm.cancel()
