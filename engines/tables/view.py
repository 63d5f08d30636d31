"""A table as anyone can see it: its two logs, and the game that they make."""

from collections.abc import Callable
from pathlib import Path

from engines.core.players import EmptySeat, RemotePlayer
from engines.formats.errors import StorageError
from engines.tables.log import EventType, Log, LogEntry, Role, digest_after, merged
from engines.tables.referee import Referee
from engines.tables.talk import Remark, talk_in
from engines.tables.terms import Terms
from engines.tables.users import User

PREFIX, HOST, GUEST = "parlour-", ".host", ".guest-"
_MAX_READINGS = 5
_PROMPTLY = 60  # Seconds. Whoever is at the table calls a flag far sooner than this.


class View:
    """Follows a table's logs, and keeps the game that they make up to date."""

    def __init__(self, path: Path, user: User, now: Callable[[], float]) -> None:
        """Only the terms are read here. `refresh` reads the rest."""
        self.name = path.name.removeprefix(PREFIX).removesuffix(HOST)
        self.folder = path.parent
        self.logs = [Log(path, Role.HOST, user)]  # By role.
        file = self.logs[Role.HOST].file
        first_line = file.first_line()
        try:
            self.terms = Terms.parse(first_line)
        except StorageError as error:
            file.close()
            raise StorageError(error.reason, file=path.name) from None
        self.id = digest_after(str(file.owner), first_line)  # Names come round again; this cannot.
        self.user, self._now = user, now
        self._guest_fault = ""
        self._order: list[LogEntry] = []
        self.talk: list[Remark] = []  # It is replaced when it changes, and never added to.
        self._find_guest()
        self._start_over()

    @property
    def has_guest(self) -> bool:
        return len(self.logs) == len(Role)

    @property
    def lacks_guests_log(self) -> bool:
        """Whether the host has answered a guest whose log has since been removed."""
        return not self.has_guest and bool(self._mismatch)

    @property
    def has_lost_a_log(self) -> bool:
        """Whether a log has been removed or cut short since this view was opened."""
        return any(log.file.is_lost for log in self.logs)

    @property
    def own_roles(self) -> list[Role]:
        """The seats that belong to this user, in whichever terminal."""
        return [log.role for log in self.logs if log.author == self.user]

    @property
    def awaited(self) -> str:
        """The name of whoever the free seat is kept for, or "" if anyone may take it."""
        return self.terms.kept_for.name_for(self.user) if self.terms.kept_for else ""

    @property
    def accounts(self) -> set[int]:
        """The logins that have a seat or have one kept, for themselves or for a guest."""
        users = (*(log.author for log in self.logs), self.terms.kept_for)
        return {user.uid for user in users if user}

    @property
    def fault(self) -> str:
        """What is wrong with the logs, if anything."""
        faults = (*(log.fault for log in self.logs), self._guest_fault, self._mismatch)
        return next(filter(None, faults), "")

    @property
    def trouble(self) -> str:
        return self.fault or self.referee.complaint

    def is_there(self, role: Role) -> bool:
        return role < len(self.logs) and self.logs[role].file.is_attended()

    def has_news(self) -> bool:
        """Whether a log has grown. It is far cheaper than `refresh`, and misses a new guest."""
        return any(log.file.has_grown() for log in self.logs)

    def refresh(self) -> None:
        """Read whatever is new, and bring the game up to date."""
        if self._find_guest():
            self._start_over()
        # A line may answer one that was written to the other log just after we had read it.
        readings = 0
        while readings < _MAX_READINGS and [log for log in self.logs if log.catch_up()]:
            readings += 1
        if readings or not self._order:
            self._replay(merged(self.logs))
        elif self._late_flags:
            self._replay(self._order)  # Their time may have come.

    def close(self) -> None:
        for log in self.logs:
            log.file.close()

    def _guest_path(self, number: int) -> Path:
        return self.folder / f"{PREFIX}{self.id}{GUEST}{number}"

    def _guest_paths(self) -> list[Path]:
        paths = self.folder.glob(f"{PREFIX}{self.id}{GUEST}*")
        return sorted(path for path in paths if path.suffix.startswith(GUEST))  # No drafts.

    def _find_guest(self) -> bool:
        """Look for the guest's log. Returns whether it has just appeared."""
        if self.has_guest:
            return False
        kept_for, self._guest_fault = self.terms.kept_for, ""
        for path in [self._guest_path(0)] if kept_for is None else self._guest_paths():
            try:
                owner = path.lstat().st_uid
                if kept_for is None or kept_for.uid == owner:
                    log = Log(path, Role.GUEST, self.user)
                    if kept_for in (None, log.author):
                        self.logs.append(log)
                        return True
                    log.file.close()
            except OSError:
                continue
            except StorageError as error:
                self._guest_fault = f"The guest's seat cannot be read: {error.reason}."
        return False

    @property
    def _mismatch(self) -> str:
        is_short = len(self._order) < sum(len(log.entries) for log in self.logs)
        return "The two logs do not fit each other: one has been altered." if is_short else ""

    def _start_over(self) -> None:
        free_seat = EmptySeat(self.awaited) if self.awaited else EmptySeat()
        host, guest, *_ = *(RemotePlayer(log.title) for log in self.logs), free_seat
        self.referee = Referee(self.terms.set_up(host, guest), self.terms.host_side, self._now)
        self._order = []
        # For each late flag, by its place in the order: the deadline, and whether it counted.
        self._late_flags: dict[int, tuple[float, bool]] = {}

    def _replay(self, order: list[LogEntry]) -> None:
        """Apply the new entries, or all again if their order or a late flag's verdict changed."""
        have_crossed = order[: len(self._order)] != self._order
        if have_crossed or any(
            self._has_come(deadline, order, place) != counted
            for place, (deadline, counted) in self._late_flags.items()
        ):
            self._start_over()
        for place in range(len(self._order), len(order)):
            entry, deadline, counts = order[place], self.referee.deadline, True
            # A prompt flag stands, whatever the time of day does next. A late one may be misdated.
            if entry.event_type is EventType.FLAG and entry.at > deadline + _PROMPTLY:
                counts = self._has_come(deadline, order, place)
                self._late_flags[place] = (deadline, counts)
            if counts:
                self.referee.hear(entry)
        self._order = order
        if (talk := talk_in(order)) != self.talk:
            self.talk = talk

    def _has_come(self, deadline: float, order: list[LogEntry], place: int) -> bool:
        """Returns whether the other side's next entry, or else the present, is past a deadline."""
        answers = (entry.at for entry in order[place:] if entry.role is not order[place].role)
        return next(answers, self._now()) >= deadline
