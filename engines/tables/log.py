"""Each seat's log of events, and the one order in which every terminal replays them.

Each entry names how much of the other log its writer had read, by a digest of all those lines.
That orders the entries, and shows if a log is altered once it has been answered. Only entries that
crossed are ordered by their times.
"""

import json
from contextlib import suppress
from enum import IntEnum, StrEnum, auto
from hashlib import blake2s
from pathlib import Path
from typing import NamedTuple

from engines.tables.files import MAX_LINE_LENGTH, Reader
from engines.tables.users import Signature, User, guest_in, own_name_in

_END_OF_TIME = 1e11


class Role(IntEnum):
    """One of a table's two seats. Its side changes with each rematch."""

    HOST = 0
    GUEST = 1

    @property
    def other(self) -> "Role":
        return Role(not self)


class EventType(StrEnum):
    """What a line of a log does."""

    SIT = auto()  # With a token for the terminal. The last to sit has the seat.
    MOVE = auto()  # With the ply that it follows, and its code.
    RESIGN = auto()
    CLAIM = auto()  # A draw by the rules.
    FLAG = auto()  # The side to move is out of time.
    OFFER = auto()  # These three name an `Offer`.
    ACCEPT = auto()
    DECLINE = auto()
    SAY = auto()  # A line of talk, which changes nothing in the game.


class LogEntry(NamedTuple):
    """One event, as a line of a log."""

    role: Role  # Told by whose log it is in, never by the line.
    event_type: EventType
    what: str
    at: float  # The time of day.
    heard: str  # The digest of as much of the other log as its writer had read.

    def line(self, signature: Signature | None = None) -> bytes:
        """Return the line. A log's first line has its writer's `signature`."""
        fields = {"do": self.event_type, "what": self.what, "at": self.at, "heard": self.heard}
        return json.dumps(fields | (signature or {}), ensure_ascii=False).encode()


class Log:
    """The entries that have been read from one seat's file."""

    def __init__(self, path: Path, role: Role, reader: User) -> None:
        self.file = Reader(path)
        self.role = role
        self.author = author_of(self.file)
        self.user = self.author.name_for(reader)
        own_name = "" if self.author == reader else own_name_in(_signature_in(self.file))
        # The login comes first, so that no name can push it out of sight.
        self.title = f"{self.user} ({own_name})" if own_name else self.user
        self.entries: list[LogEntry] = []
        self.sitter = ""
        self.digest = ""  # Of the lines so far.
        self.counts = {"": 0}  # For each digest so far, the entries that it covers.
        self._is_damaged = False

    @property
    def fault(self) -> str:
        damage = "has a damaged line, which was skipped" if self._is_damaged else ""
        fault = self.file.fault or damage
        return fault and f"The log of {self.user} {fault}."

    def catch_up(self) -> bool:
        """Read the new lines. Returns whether there were any."""
        lines = self.file.new_lines()
        for line in lines:
            if self.digest or self.role is Role.GUEST:  # The host's first line is the terms.
                self._take(line)
            self.digest = digest_after(self.digest or str(self.file.owner), line)
            self.counts[self.digest] = len(self.entries)
        return bool(lines)

    def _take(self, line: bytes) -> None:
        entry = _parse(line, self.role)
        self._is_damaged = entry is None
        if entry:
            self.entries.append(entry)
            self.sitter = entry.what if entry.event_type is EventType.SIT else self.sitter


def author_of(file: Reader) -> User:
    """Return the owner of a log or, if its first line names one, their guest."""
    return User(file.owner, guest_in(_signature_in(file).get("guest")))


def digest_after(digest: str, line: bytes) -> str:
    return blake2s(f"{digest} ".encode() + line, digest_size=10).hexdigest()


def merged(logs: list[Log]) -> list[LogEntry]:
    """Return both logs' entries in order, up to any that answers a line which is missing."""
    order: list[LogEntry] = []
    taken = [0, 0]

    def is_due(entry: LogEntry) -> bool:
        other = entry.role.other
        counts = logs[other].counts if other < len(logs) else {"": 0}
        return entry.heard in counts and counts[entry.heard] <= taken[other]

    while True:
        heads = (log.entries[taken[log.role]] for log in logs if taken[log.role] < len(log.entries))
        if not (entry := min(filter(is_due, heads), key=lambda each: each.at, default=None)):
            return order
        order.append(entry)
        taken[entry.role] += 1


def _signature_in(file: Reader) -> Signature:
    with suppress(ValueError, RecursionError):
        if isinstance(fields := json.loads(file.first_line()), dict):
            return fields
    return {}


def _parse(line: bytes, role: Role) -> LogEntry | None:
    try:
        match json.loads(line) if len(line) <= MAX_LINE_LENGTH else None:
            case {
                "do": event_type,
                "what": str(what),
                "at": float(at) | int(at),
                "heard": str(heard),
            }:
                return (
                    LogEntry(role, EventType(event_type), what, at, heard)
                    if 0 <= at < _END_OF_TIME
                    else None
                )
    except (ValueError, RecursionError):
        pass
    return None
