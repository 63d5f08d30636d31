"""Stepping through a game by itself."""

from collections.abc import Callable
from typing import Any

from engines.core.history import History
from tui.control.services.timekeeper import Timer, TimeSource

STEP = 0.8  # Seconds.


class Replay:
    """Steps forward through a history on a timer, until its line ends."""

    def __init__(self, time_source: TimeSource, on_step: Callable[[], object]) -> None:
        self._time = time_source
        self._on_step = on_step
        self._timer: Timer | None = None

    @property
    def is_running(self) -> bool:
        return self._timer is not None

    def start(self, history: History[Any]) -> None:
        def step() -> None:
            self._timer = None
            if history.forward() and history.current.children:
                self.start(history)
            self._on_step()

        self._timer = self._time.call_later(STEP, step)

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = None
