"""What a mode may use of the app around it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from engines.services.client import SearchClient
from engines.storage.folder import SavesFolder
from tui.control.frontend import Frontend
from tui.control.services.opponent import Opponent
from tui.control.services.replay import Replay
from tui.control.services.tasks import Tasks
from tui.control.services.timekeeper import Timekeeper
from tui.control.services.timers import TimeSource
from tui.settings.preferences import Preferences

if TYPE_CHECKING:
    from engines.progress.index import GameIndex


@dataclass(frozen=True)
class Context:
    """The services that all tabs share. It gives a mode no way to reach another tab."""

    frontend: Frontend
    folder: SavesFolder
    preferences: Preferences
    time: TimeSource
    timekeeper: Timekeeper
    opponent: Opponent
    replay: Replay
    search: SearchClient
    tasks: Tasks
    changed: Callable[[], None]  # `Controller.changed`, for a change that no key has caused.
    redraw: Callable[[], None]  # Shows the view again, but saves and starts nothing.

    @property
    def encoding(self) -> str:
        """The code page that the settings name for old files, or "" for the usual."""
        return self.preferences.settings.encoding

    def index(self) -> "GameIndex":
        """Return the index of the player's games, brought up to date."""
        from engines.progress.index import GameIndex  # The app starts sooner without SQLite.

        return GameIndex(self.folder)
