"""Running the clock of the game in view, and waking only when its face changes."""

import asyncio
import time
from collections.abc import Callable
from typing import Protocol

from engines.core.clock import Clock
from engines.core.game import AnyGame

_SHORTEST_WAIT = 0.002  # Seconds. A timer may fire a little early.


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


class Timekeeper:
    """Runs at most one clock, and calls back each time that its reading changes."""

    def __init__(self, time_source: TimeSource, on_tick: Callable[[], object]) -> None:
        self._time = time_source
        self._on_tick = on_tick
        self._running: Clock | None = None
        self._timer: Timer | None = None

    def run(self, game: AnyGame) -> None:
        """Run a game's clock, if it is at the end of its main line: a look back costs no time."""
        if game.clock and game.state.runs_clock and game.history.current is game.history.end:
            self._running, game.clock.now = game.clock, self._time.now
            game.clock.start(game.history.current)
        self.watch(game)

    def watch(self, game: AnyGame) -> None:
        """Tick at the next second of a game's clock, whoever is running it."""
        if game.clock and game.clock.is_running:
            to_next_second = game.time_left(game.board.turn) % 1 or 1
            self._timer = self._time.call_later(max(to_next_second, _SHORTEST_WAIT), self._on_tick)

    def stop(self) -> None:
        if self._running:
            self._running.stop()
        if self._timer:
            self._timer.cancel()
        self._running = self._timer = None
