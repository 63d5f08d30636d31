"""Reading the rest of a file's list of games while the player does nothing."""

from functools import partial

from tui.control.prompts import Pick
from tui.control.services.timers import Alarm
from tui.control.workspace import Follower, Workspace

_QUIET, _REST = 0.5, 0.005  # Seconds: after a change, and between two slices of work.


class ListLoader(Follower):
    """Loads the list that the game in view came from, once all has been quiet for a moment."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._alarm = Alarm(workspace.context.time)

    def follow(self) -> None:
        self._alarm.cancel()
        place = self.workspace.document.place_in_file
        if place and place.pick.is_loading:
            self._alarm.set(_QUIET, partial(self._load, place.pick))

    def close(self) -> None:
        self._alarm.cancel()

    def _load(self, pick: Pick) -> None:
        pick.load_more()
        if pick.is_loading:
            self._alarm.set(_REST, partial(self._load, pick))
        else:
            self.workspace.context.redraw()
