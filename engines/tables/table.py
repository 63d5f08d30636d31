"""One table as one terminal sees it: its two logs, the game that they make, and our seat."""

import os
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from engines.players import EmptySeat, RemotePlayer
from engines.storage.errors import StorageError
from engines.tables.files import Writer, user_name
from engines.tables.log import Deed, Entry, Log, Role, digest_after, merged
from engines.tables.referee import Referee
from engines.tables.terms import Terms

PREFIX, HOST, GUEST = "parlour-", ".host", ".guest-"
_TRIES = 5  # At things that can fail only by crossing with someone else.


class Table:
    def __init__(self, path: Path, now: Callable[[], float]) -> None:
        """Reads no more than the terms, until it is refreshed."""
        self.name = path.name.removeprefix(PREFIX).removesuffix(HOST)
        self.folder = path.parent
        self.logs = [Log(path, Role.HOST)]  # By role.
        file = self.logs[0].file
        first_line = file.first_line()
        try:
            self.terms = Terms.parse(first_line)
        except StorageError as error:
            file.close()
            raise StorageError(error.reason, file=path.name) from None
        self.id = digest_after(str(file.owner), first_line)  # Names come round again; this cannot.
        self.role: Role | None = None  # The seat that this terminal has.
        self._now = now
        self._writer: Writer | None = None
        self._token = ""
        self._guest_fault = ""
        self._order: list[Entry] = []
        self._find_guest()
        self._start_over()

    @property
    def trouble(self) -> str:
        """What is wrong with the logs, if anything."""
        faults = (*(log.fault for log in self.logs), self._guest_fault, self._mismatch)
        return next(filter(None, (*faults, *self.referee.complaints.values())), "")

    @property
    def own_roles(self) -> list[Role]:
        """The seats that belong to this user, in whichever terminal."""
        return [log.role for log in self.logs if log.file.owner == os.geteuid()]

    @property
    def has_seat_for_us(self) -> bool:
        is_free = len(self.logs) == 1 and not self._guest_fault
        return is_free and self.terms.kept_for in (None, os.geteuid())

    def is_there(self, role: Role) -> bool:
        return role is self.role or (role < len(self.logs) and self.logs[role].file.is_attended())

    def refresh(self) -> None:
        if self._find_guest():
            self._start_over()
        # A line may answer one that was written to the other log just after we had read it.
        rounds = 0
        while rounds < _TRIES and [log for log in self.logs if log.catch_up()]:
            rounds += 1
        if rounds or not self._order:
            self._replay(merged(self.logs))
        if self.role is not None and self.logs[self.role].sitter not in (self._token, ""):
            self.stand_up()  # This user has sat down in another terminal.
        if self._writer:
            self._writer.attend()

    def say(self, deed: Deed, what: str = "") -> None:
        assert self._writer and self.role is not None
        if self._mismatch:
            raise StorageError(self._mismatch)
        if self.logs[self.role].file.is_full:
            raise StorageError("This table's log is full. Save the game, and host another.")
        self._writer.append(self._entry(self.role, deed, what).line())
        self.refresh()

    # Sitting down.

    def sit(self) -> bool:
        """In our own seat if it is empty, or else the free one. No if we are in it elsewhere."""
        if self.take_back_seat() or self._take_free_seat():
            return True
        if len(self.own_roles) == 1 and len(self.logs) == 2:
            return False
        if self._guest_fault:
            raise StorageError(self._guest_fault)
        if len(self.logs) == 1 and self.terms.kept_for is not None:
            raise StorageError(f"Table {self.name} is kept for {user_name(self.terms.kept_for)}.")
        raise StorageError(f"Both seats at table {self.name} are taken. You can watch.")

    def take_back_seat(self, *, insists: bool = False) -> bool:
        """Insisting is for a frozen link, behind which the old terminal still seems to sit."""
        for role in self.own_roles:
            writer = Writer(self.logs[role].file.path)
            if insists or _attends(writer):
                self.occupy(role, writer)
                return True
            writer.close()
        return False

    def occupy(self, role: Role, writer: Writer) -> None:
        self.refresh()
        if self.logs[role].file.is_half_written:  # It was never seen, and would spoil the next.
            writer.cut_to(self.logs[role].file.whole_length)
        self.role, self._writer, self._token = role, writer, os.urandom(4).hex()
        try:
            self.say(Deed.SIT, self._token)
        except StorageError:
            self.stand_up()
            raise

    def stand_up(self) -> None:
        if self._writer:
            self._writer.close()
        self.role = self._writer = None

    def close(self) -> None:
        self.stand_up()
        for log in self.logs:
            log.file.close()

    def withdraw(self) -> None:
        """Remove a table of ours that nobody has joined."""
        if self.own_roles == [Role.HOST] and len(self.logs) == 1 and not self._find_guest():
            with suppress(OSError):
                self.logs[Role.HOST].file.path.unlink()

    def _take_free_seat(self) -> bool:
        self.refresh()
        for _ in range(_TRIES):
            if not self.has_seat_for_us:
                break
            # Anyone can make a file of any name, so at a kept table we take the first unused one.
            used = set() if self.terms.kept_for is None else set(self._guest_paths())
            path = next(
                each for n in range(len(used) + 1) if (each := self._guest_path(n)) not in used
            )
            writer = Writer.create(path, self._entry(Role.GUEST, Deed.SIT, "").line())
            self.refresh()
            if writer and self.logs[-1].file.path == path:
                self.occupy(Role.GUEST, writer)
                return True
            if writer:
                writer.close()
        return False

    def _entry(self, role: Role, deed: Deed, what: str) -> Entry:
        heard = self.logs[role.other].digest if role.other < len(self.logs) else ""
        return Entry(role, deed, what, round(self._now(), 3), heard)

    # Reading.

    def _guest_path(self, number: int) -> Path:
        return self.folder / f"{PREFIX}{self.id}{GUEST}{number}"

    def _guest_paths(self) -> list[Path]:
        paths = self.folder.glob(f"{PREFIX}{self.id}{GUEST}*")
        return sorted(path for path in paths if path.suffix.startswith(GUEST))  # No drafts.

    def _find_guest(self) -> bool:
        """Says whether one has just arrived. A kept seat ignores the files of anyone else."""
        if len(self.logs) == 2:
            return False
        kept_for, self._guest_fault = self.terms.kept_for, ""
        for path in [self._guest_path(0)] if kept_for is None else self._guest_paths():
            try:
                if kept_for in (path.lstat().st_uid, None):
                    self.logs.append(Log(path, Role.GUEST))
                    return True
            except OSError:
                continue
            except StorageError as error:
                self._guest_fault = f"The guest's seat cannot be read: {error.reason}."
        return False

    @property
    def _mismatch(self) -> str:
        is_short = len(self._order) < sum(len(log.entries) for log in self.logs)
        return "The two logs do not fit each other: one has been altered." * is_short

    def _start_over(self) -> None:
        host, guest, *_ = *(RemotePlayer(log.user) for log in self.logs), EmptySeat()
        self.referee = Referee(self.terms.set_up(host, guest), self.terms.host_side, self._now)
        self._order = []

    def _replay(self, order: list[Entry]) -> None:
        if order[: len(self._order)] != self._order:  # Two entries crossed.
            self._start_over()
        for place in range(len(self._order), len(order)):
            entry = order[place]
            if entry.deed is Deed.FLAG:
                # It cannot be later than now, or than the other side's next entry.
                answers = (each.at for each in order[place:] if each.role is not entry.role)
                entry = entry._replace(at=min(entry.at, next(answers, self._now())))
            self.referee.hear(entry)
        self._order = order


def _attends(writer: Writer) -> bool:
    """Whoever looks to see if a seat is attended holds its lock for a moment."""
    for _ in range(_TRIES):
        if writer.attend():
            return True
        time.sleep(0.002)
    return False
