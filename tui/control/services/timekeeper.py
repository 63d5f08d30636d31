"""Running the clock of the game in view, and waking only when its face changes."""

from collections.abc import Callable

from engines.core.clock import Clock
from engines.core.game import AnyGame
from tui.control.services.timers import Alarm, TimeSource

_SHORTEST_WAIT = 0.002  # Seconds. A timer may fire a little early.


class Timekeeper:
    """Runs at most one clock, and calls back each time that its reading changes."""

    def __init__(self, time_source: TimeSource, on_tick: Callable[[], object]) -> None:
        self._time = time_source
        self._on_tick = on_tick
        self._running: Clock | None = None
        self._alarm = Alarm(time_source)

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
            self._alarm.set(max(to_next_second, _SHORTEST_WAIT), self._on_tick)

    def stop(self) -> None:
        if self._running:
            self._running.stop()
        self._running = None
        self._alarm.cancel()
