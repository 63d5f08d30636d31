"""Hearing soon of any change in the tables' folder, at little cost."""

import asyncio
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from engines.tables.view import PREFIX
from tui.control.timekeeper import TimeSource

# Seconds. With inotify, looking is only for what it cannot tell: a lock let go, or time run out.
LAZY_LOOK, KEEN_LOOK = 0.5, 0.02


class Lookout:
    def __init__(self, folder: Path, time_source: TimeSource, look: Callable[[], object]) -> None:
        self._time = time_source
        self._look = look
        self._stop_listening = _listen(folder, look)
        self._look_later()

    def close(self) -> None:
        self._timer.cancel()
        if self._stop_listening:
            self._stop_listening()

    def _look_later(self) -> None:
        interval = LAZY_LOOK if self._stop_listening else KEEN_LOOK
        self._timer = self._time.call_later(interval, self._on_timer)

    def _on_timer(self) -> None:
        self._look_later()
        self._look()


def _listen(folder: Path, on_change: Callable[[], object]) -> Callable[[], None] | None:
    """Gives the way to stop, or None where the system will not tell."""
    if sys.platform != "linux":
        return None
    from inotify_simple import INotify, flags

    loop = asyncio.get_running_loop()

    def on_events() -> None:
        if any(event.name.startswith(PREFIX) for event in inotify.read(timeout=0)):
            on_change()

    def stop() -> None:
        loop.remove_reader(inotify)
        inotify.close()

    with suppress(OSError):  # Each user has only so many.
        inotify = INotify()
        inotify.add_watch(folder, flags.CREATE | flags.MODIFY | flags.DELETE)
        loop.add_reader(inotify, on_events)
        return stop
    return None
