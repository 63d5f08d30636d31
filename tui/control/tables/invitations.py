"""Noticing the tables at which someone is waiting for this player."""

from collections.abc import Callable
from contextlib import closing, suppress
from typing import NamedTuple

from engines.formats.errors import StorageError
from engines.tables.lobby import Lobby
from engines.tables.log import Role
from tui.control.profile import Profile
from tui.control.services.timekeeper import Timer, TimeSource
from tui.control.tables import wording
from tui.control.tables.folder_monitor import listen

_SETTLING_TIME = 0.1  # Seconds. Opening a table is several changes to the folder.
_POLL_INTERVAL = 5  # Where the system does not tell of changes.


class Invitation(NamedTuple):
    """A table whose host is there, and whose free seat the player may take."""

    is_personal: bool  # Whether the seat is kept for them.
    table: str
    words: str  # Such as "ann invites you to Chess 5+3."


class Invitations:
    """Follows the tables' folder, and calls back when the invitations change."""

    def __init__(
        self, profile: Profile, time: TimeSource, on_news: Callable[[bool], object]
    ) -> None:
        """`on_news` is told whether a seat has just been kept for the player."""
        self.open: list[Invitation] = []  # The personal ones first.
        self._profile, self._time, self._on_news = profile, time, on_news
        self._timer: Timer | None = None
        self._stop_listening: Callable[[], None] | None = None

    def start(self) -> None:
        self.open = self._find()
        # Setting inotify up runs another program, which the first screen does not wait for.
        self._timer = self._time.call_later(_SETTLING_TIME, self._listen)

    def close(self) -> None:
        if self._timer:
            self._timer.cancel()
        if self._stop_listening:
            self._stop_listening()
        self._timer = self._stop_listening = None

    def _listen(self) -> None:
        self._stop_listening = listen(self._profile.tables, self._look_soon, hears_writes=False)
        self._look()

    def _look_soon(self) -> None:
        self._timer = self._timer or self._time.call_later(_SETTLING_TIME, self._look)

    def _look(self) -> None:
        before, self.open, self._timer = self.open, self._find(), None
        self._poll_if_need_be()
        if self.open != before:
            self._on_news(any(each.is_personal and each not in before for each in self.open))

    def _poll_if_need_be(self) -> None:
        if not self._stop_listening:
            self._timer = self._time.call_later(_POLL_INTERVAL, self._look)

    def _find(self) -> list[Invitation]:
        profile, found = self._profile, []
        with suppress(StorageError, OSError):  # Asking for a table says what is wrong.
            if not profile.tables.is_dir():
                return []
            for table in Lobby(profile.tables, profile.user, self._time.time_of_day).tables():
                with closing(table):
                    is_personal = table.terms.kept_for is not None
                    is_open = table.has_seat_for_us and not table.own_roles
                    is_shown = is_personal or profile.reach.is_shown_open_tables
                    if is_open and is_shown and table.is_there(Role.HOST):
                        found.append(Invitation(is_personal, table.name, wording.invitation(table)))
        return sorted(found, key=lambda each: (not each.is_personal, each.table))
