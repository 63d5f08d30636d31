"""Running the clock of the game in view, and waking only when its face changes."""

import asyncio
import time
from collections.abc import Callable
from typing import Protocol

from engines.clock import Clock
from engines.game import Phase
from tui.control.tab import Tab

_SHORTEST_WAIT = 0.002  # Seconds. A timer may fire a little early.


class Timer(Protocol):
    def cancel(self) -> None: ...


class TimeSource:
    """The machine's time. Tests bring their own."""

    def now(self) -> float:
        return time.monotonic()

    def time_of_day(self) -> float:
        """The same for every login, and after a restart."""
        return time.time()

    def call_later(self, seconds: float, callback: Callable[[], object]) -> Timer:
        return asyncio.get_running_loop().call_later(seconds, callback)


class Timekeeper:
    def __init__(self, time_source: TimeSource, on_tick: Callable[[], object]) -> None:
        self._time = time_source
        self._on_tick = on_tick
        self._running: Clock | None = None
        self._timer: Timer | None = None

    def follow(self, tab: Tab) -> None:
        """A clock runs only at the end of the main line, so a look back cannot lose a game."""
        self.stop()
        game = tab.game_in_play
        is_live = game.history.current is game.history.end and game.phase is Phase.IN_PROGRESS
        if game.clock and is_live and not (tab.is_paused or tab.sitting or game.is_record):
            self._running, game.clock.now = game.clock, self._time.now
            game.clock.start(game.history.current)
        if game.clock and game.clock.is_running:
            to_next_second = game.time_left(game.board.turn) % 1 or 1
            self._timer = self._time.call_later(max(to_next_second, _SHORTEST_WAIT), self._on_tick)

    def stop(self) -> None:
        if self._running:
            self._running.stop()
        if self._timer:
            self._timer.cancel()
        self._running = self._timer = None
