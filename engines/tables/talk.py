"""What the players at a table say to each other."""

from collections.abc import Iterable
from typing import NamedTuple

from engines.core.text import one_line
from engines.formats.errors import StorageError
from engines.tables.log import EventType, LogEntry, Role

MAX_LENGTH = 200  # In characters. So many fit a line of the log, whatever they are.


class Remark(NamedTuple):
    """One line of talk."""

    role: Role
    number: int  # Among the lines of its speaker, from 1.
    at: float  # The time of day.
    text: str


def sayable(text: str) -> str:
    """Return a text as a line of talk, or raise `StorageError` if it is too long."""
    if len(line := one_line(text)) > MAX_LENGTH:
        raise StorageError(f"A line of talk is limited to {MAX_LENGTH} characters.")
    return line


def talk_in(entries: Iterable[LogEntry]) -> list[Remark]:
    """Return the remarks among some entries. The other side's log may hold any text."""
    talk, counts = [], dict.fromkeys(Role, 0)
    for role, event_type, what, at, _ in entries:
        if event_type is EventType.SAY:
            counts[role] += 1
            talk.append(Remark(role, counts[role], at, one_line(what)[:MAX_LENGTH]))
    return talk
