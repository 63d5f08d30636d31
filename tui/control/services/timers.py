"""The time, and calls that are made later."""

import asyncio
import time
from collections.abc import Callable
from typing import Protocol


class Timer(Protocol):
    """A call that is yet to be made."""

    def cancel(self) -> None: ...


class TimeSource:
    """The machine's time. Tests bring their own."""

    def now(self) -> float:
        return time.monotonic()

    def time_of_day(self) -> float:
        """Return the wall-clock time, which is the same for every login and after a restart."""
        return time.time()

    def call_later(self, seconds: float, callback: Callable[[], object]) -> Timer:
        return asyncio.get_running_loop().call_later(seconds, callback)


class Alarm:
    """Holds at most one call for later. Setting it again cancels the earlier call."""

    def __init__(self, time_source: TimeSource) -> None:
        self._time = time_source
        self._timer: Timer | None = None

    @property
    def is_set(self) -> bool:
        return self._timer is not None

    def set(self, seconds: float, callback: Callable[[], object]) -> None:
        def ring() -> None:
            self._timer = None
            callback()

        self.cancel()
        self._timer = self._time.call_later(seconds, ring)

    def cancel(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = None
