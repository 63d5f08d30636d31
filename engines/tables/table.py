"""A table, with this terminal's seat at it."""

import os
import time
from collections.abc import Callable
from itertools import count
from pathlib import Path

from engines.formats.errors import StorageError
from engines.tables.files import Writer
from engines.tables.log import EventType, LogEntry, Role
from engines.tables.talk import sayable
from engines.tables.users import User
from engines.tables.view import View

MENDING = "It will be mended when they next start Parlour."
_TRIES = 5  # At things that can fail only by crossing with someone else.


class Table(View):
    """A table at which this terminal can take a seat and write events."""

    def __init__(self, path: Path, user: User, now: Callable[[], float], own_name: str) -> None:
        """`own_name` is what the others see beside the user's login, if they take a seat."""
        super().__init__(path, user, now)
        self.role: Role | None = None  # None for a watcher.
        self._own_name = own_name
        self._writer: Writer | None = None
        self._token = ""  # Tells this terminal from the user's others.

    @property
    def has_seat_for_us(self) -> bool:
        is_free = not (self.has_guest or self._guest_fault or self.lacks_guests_log)
        return is_free and self.terms.kept_for in (None, self.user)

    def is_there(self, role: Role) -> bool:
        return role is self.role or super().is_there(role)

    def refresh(self) -> None:
        super().refresh()
        if self.role is not None and self.logs[self.role].sitter not in (self._token, ""):
            self.stand_up()  # This user has sat down in another terminal.
        if self._writer:
            self._writer.attend()

    def write(self, event_type: EventType, what: str = "") -> None:
        """Append an event to this seat's log, and read the table again."""
        assert self._writer and self.role is not None
        log = self.logs[self.role]
        if log.file.is_lost or self._mismatch:
            raise StorageError(f"Play cannot go on at this table. {log.fault or self._mismatch}")
        if log.file.is_full:
            raise StorageError("This table's log is full. Save the game, and host another.")
        self._writer.append(self._entry(self.role, event_type, what).line())
        self.refresh()

    def say(self, text: str) -> None:
        """Write a line of talk. The second half of a log is kept for play."""
        assert self.role is not None
        if self.terms.version == 1:
            raise StorageError("An earlier Parlour opened this table, so it has no talk.")
        if self.logs[self.role].file.is_half_full:
            raise StorageError("There is no room for more talk at this table. Play can go on.")
        self.write(EventType.SAY, sayable(text))

    def sit(self) -> bool:
        """Take this user's vacant seat, or else the free one. Raises `StorageError` with neither.

        Returns False if another terminal of theirs holds their seat.
        """
        if self.take_back_seat() or self._take_free_seat():
            return True
        if len(self.own_roles) == 1 and self.has_guest:
            return False
        if self._guest_fault:
            raise StorageError(self._guest_fault)
        if not self.has_guest and self.terms.kept_for is not None:
            raise StorageError(f"Table {self.name} is kept for {self.awaited}.")
        raise StorageError(f"Both seats at table {self.name} are taken. You can watch.")

    def take_back_seat(self, *, insists: bool = False) -> bool:
        """Take a seat that is this user's, if it is vacant. Returns whether there was one.

        With `insists` it need not be vacant: behind a frozen link, a terminal still holds its lock.
        """
        self.refresh()
        if self.lacks_guests_log:
            raise StorageError(f"Table {self.name} has lost its guest's log. {MENDING}")
        for role in self.own_roles:
            writer = Writer(self.logs[role].file.path)
            if insists or _attends(writer):
                self.occupy(role, writer)
                return True
            writer.close()
        return False

    def occupy(self, role: Role, writer: Writer) -> None:
        """Take a seat, and say so in its log."""
        self.refresh()
        if self.logs[role].file.is_half_written:  # It was never seen, and would spoil the next.
            writer.cut_to(self.logs[role].file.whole_length)
        self.role, self._writer, self._token = role, writer, os.urandom(4).hex()
        try:
            self.write(EventType.SIT, self._token)
        except StorageError:
            self.stand_up()
            raise

    def stand_up(self) -> None:
        if self._writer:
            self._writer.close()
        self.role = self._writer = None

    def close(self) -> None:
        self.stand_up()
        super().close()

    def _take_free_seat(self) -> bool:
        self.refresh()
        for _ in range(_TRIES):
            if not self.has_seat_for_us:
                break
            # Anyone can make a file of any name, so at a kept table we take the first unused one.
            used = set() if self.terms.kept_for is None else set(self._guest_paths())
            path = next(each for each in map(self._guest_path, count()) if each not in used)
            sitting = self._entry(Role.GUEST, EventType.SIT, "")
            writer = Writer.create(path, sitting.line(self.user.signature(self._own_name)))
            self.refresh()
            if writer and self.logs[-1].file.path == path:
                self.occupy(Role.GUEST, writer)
                return True
            if writer:
                writer.close()
        return False

    def _entry(self, role: Role, event_type: EventType, what: str) -> LogEntry:
        heard = self.logs[role.other].digest if role.other < len(self.logs) else ""
        return LogEntry(role, event_type, what, round(self._now(), 3), heard)


def _attends(writer: Writer) -> bool:
    """Try a few times to lock a log, since anyone who looks at it holds the lock for a moment."""
    for _ in range(_TRIES):
        if writer.attend():
            return True
        time.sleep(0.002)
    return False
