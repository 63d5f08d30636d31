"""What a mode may use of the app around it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from engines.storage.folder import SavesFolder
from tui.control.coach import Coach
from tui.control.frontend import Frontend
from tui.control.opponent import Opponent
from tui.control.timekeeper import Timekeeper, TimeSource

if TYPE_CHECKING:
    from engines.progress.index import GameIndex


@dataclass(frozen=True)
class Context:
    """The services that all tabs share. Through it, a mode can reach no other tab."""

    frontend: Frontend
    folder: SavesFolder
    time: TimeSource
    timekeeper: Timekeeper
    opponent: Opponent
    coach: Coach
    changed: Callable[[], None]  # Saves, runs and shows, after something has happened by itself.
    redraw: Callable[[], None]  # Only shows.

    def index(self) -> "GameIndex":
        """Return the index of the player's games, brought up to date."""
        from engines.progress.index import GameIndex  # The app starts sooner without SQLite.

        return GameIndex(self.folder)
