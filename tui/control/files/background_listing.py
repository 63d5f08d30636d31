"""Reading the rest of a file's list of games while the player does nothing."""

from functools import partial

from tui.control.prompts import Pick
from tui.control.services.timekeeper import Timer
from tui.control.workspace import Follower

_QUIET, _REST = 0.5, 0.005  # Seconds: after a change, and between two slices of work.


class ListLoader(Follower):
    """Loads the list that the game in view came from, once all has been quiet for a moment."""

    _timer: Timer | None = None

    def follow(self) -> None:
        self.close()
        place = self.workspace.document.place_in_file
        if place and place.pick.is_loading:
            self._load_after(_QUIET, place.pick)

    def close(self) -> None:
        if self._timer:
            self._timer.cancel()

    def _load_after(self, seconds: float, pick: Pick) -> None:
        self._timer = self.workspace.context.time.call_later(seconds, partial(self._load, pick))

    def _load(self, pick: Pick) -> None:
        pick.load_more()
        if pick.is_loading:
            self._load_after(_REST, pick)
        else:
            self.workspace.context.redraw()
