"""Reading the rest of a file's list of games while the player does nothing."""

from collections.abc import Callable
from functools import partial

from tui.control.prompts import Pick
from tui.control.timekeeper import Timer, TimeSource

_QUIET, _REST = 0.5, 0.005  # Seconds: after a change, and between two slices of work.


class Loader:
    """Loads a list on a timer, and calls back when it is whole."""

    def __init__(self, time_source: TimeSource, on_loaded: Callable[[], object]) -> None:
        self._time = time_source
        self._on_loaded = on_loaded
        self._timer: Timer | None = None

    def follow(self, pick: Pick | None) -> None:
        """Stop, and go on with a list once all has been quiet for a moment."""
        if self._timer:
            self._timer.cancel()
        self._timer = self._load_after(_QUIET, pick) if pick and pick.is_loading else None

    def _load_after(self, seconds: float, pick: Pick) -> Timer:
        return self._time.call_later(seconds, partial(self._load, pick))

    def _load(self, pick: Pick) -> None:
        pick.load_more()
        self._timer = self._load_after(_REST, pick) if pick.is_loading else None
        if not pick.is_loading:
            self._on_loaded()
