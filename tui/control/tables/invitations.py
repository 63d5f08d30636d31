"""Finding the tables at which someone is waiting for this player to join."""

from collections.abc import Iterable, Iterator
from contextlib import closing
from typing import NamedTuple

from engines.tables.log import Role
from engines.tables.table import Table
from tui.control.tables import wording

_LONGEST_UNATTENDED = 7 * 24 * 3600  # Seconds. An invitation cannot be declined, so it lapses.


class Invitation(NamedTuple):
    """A table whose free seat the player may take."""

    is_personal: bool  # Whether the seat is kept for them.
    table: str
    words: str  # Such as "ann invites you to Chess 5+3."


def invitations_among(tables: Iterable[Table], now: float) -> Iterator[Invitation]:
    """Yield an invitation for each table whose host is there, or has lately left it standing."""
    for table in tables:
        with closing(table):
            if table.has_seat_for_us and not table.own_roles and _is_on_offer(table, now):
                is_personal = table.terms.kept_for is not None
                yield Invitation(is_personal, table.name, wording.invitation(table))


def _is_on_offer(table: Table, now: float) -> bool:
    if table.is_there(Role.HOST):
        return True
    if table.terms.clock or not table.terms.kept_for:
        return False
    table.refresh()
    return any(entry.at > now - _LONGEST_UNATTENDED for entry in table.logs[Role.HOST].entries)
