"""Hearing soon of any change in the tables' folder, at little cost."""

import asyncio
import sys
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path

from engines.tables.view import PREFIX, View
from tui.control.services.timers import Timer, TimeSource

REFRESH_INTERVAL = 0.5  # Seconds. For what no write announces: a lock let go, or time run out.
POLL_INTERVAL = 0.025  # For the logs' sizes, where the system does not tell of writes.
_SETTLING_TIME = 0.1  # Opening a table is several changes to the folder.
_FOLDER_POLL_INTERVAL = 5


class FolderWatcher:
    """Calls back soon after any table has changed. With inotify, it sleeps until then."""

    def __init__(
        self, folder: Path, time: TimeSource, on_change: Callable[[], object], *, hears_writes: bool
    ) -> None:
        self._time, self._on_change = time, on_change
        self._stop_listening: Callable[[], None] | None = None

        def start() -> None:
            self._stop_listening = listen(folder, self._look_soon, hears_writes=hears_writes)
            self._look()

        # Setting inotify up runs another program, which the first screen does not wait for.
        self._timer: Timer | None = time.call_later(_SETTLING_TIME, start)

    def close(self) -> None:
        if self._timer:
            self._timer.cancel()
        if self._stop_listening:
            self._stop_listening()
        self._timer = self._stop_listening = None

    def _look_soon(self) -> None:
        self._timer = self._timer or self._time.call_later(_SETTLING_TIME, self._look)

    def _look(self) -> None:
        self._timer = None
        if not self._stop_listening:
            self._timer = self._time.call_later(_FOLDER_POLL_INTERVAL, self._look)
        self._on_change()


class TableWatcher:
    """Calls back when a table may have changed: by inotify where there is that, else by polling."""

    def __init__(
        self, table: View, time_source: TimeSource, on_change: Callable[[], object]
    ) -> None:
        self._time = time_source
        self._timers: dict[float, Timer] = {}
        self._stop_listening = listen(table.folder, on_change, hears_writes=True)
        self._every(REFRESH_INTERVAL, on_change)
        if not self._stop_listening:
            self._every(POLL_INTERVAL, lambda: table.has_news() and on_change())

    def close(self) -> None:
        for timer in self._timers.values():
            timer.cancel()
        if self._stop_listening:
            self._stop_listening()
        self._stop_listening = None

    def _every(self, seconds: float, work: Callable[[], object]) -> None:
        def again() -> None:
            self._timers[seconds] = self._time.call_later(seconds, again)
            work()

        self._timers[seconds] = self._time.call_later(seconds, again)


def listen(
    folder: Path, on_change: Callable[[], object], *, hears_writes: bool
) -> Callable[[], None] | None:
    """Listen to inotify. Returns the way to stop, or None where the system will not tell.

    Without `hears_writes`, it hears only of files that come, go or are let go of.
    """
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

    changes = flags.CREATE | flags.DELETE | (flags.MODIFY if hears_writes else flags.CLOSE_WRITE)
    with suppress(OSError), ExitStack() as on_failure:  # Each user has only so many.
        inotify = on_failure.enter_context(INotify())
        inotify.add_watch(folder, changes)
        on_failure.pop_all()
        loop.add_reader(inotify, on_events)
        return stop
    return None
