"""Ending the app for a player who has gone away."""

from collections.abc import Callable

from tui.control.services.timekeeper import Timer, TimeSource


class IdleTimer:
    """Calls back once nothing has been done for so long. With no limit, it never does."""

    def __init__(
        self, time: TimeSource, limit: float | None, on_idle: Callable[[], object]
    ) -> None:
        self._time, self._limit, self._on_idle = time, limit, on_idle
        self._timer: Timer | None = None

    def restart(self) -> None:
        self.stop()
        if self._limit:
            self._timer = self._time.call_later(self._limit, self._on_idle)

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = None
