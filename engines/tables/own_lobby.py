"""Games over days: the lobby of a player who has seats to come back to."""

import os
from collections import Counter
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

from engines.formats.errors import StorageError
from engines.tables.files import Writer
from engines.tables.lobby import MAX_LOGS_OF_A_GUEST, Lobby
from engines.tables.log import Role
from engines.tables.seats import SeatRecord, SeatRecords, SeatStatus
from engines.tables.table import Table
from engines.tables.users import User
from engines.tables.view import PREFIX

_DAY = 24 * 3600
_LONGEST_SETTLED = 90 * _DAY  # So long a log waits for an opponent who has not seen the end.


class OwnLobby(Lobby):
    """Remembers the user's seats among their saves, and keeps those seats' logs in the folder.

    A cleaner of old files spares a log that has just been touched. One that has gone all the same
    is written again from its copy, which only its owner can do.
    """

    def __init__(
        self, folder: Path, user: User, now: Callable[[], float], records: Path, own_name: str = ""
    ) -> None:
        super().__init__(folder, user, now, own_name)
        self._records = SeatRecords(records)

    def seats(self) -> list[SeatRecord]:
        """Return the seats at which the user has more to do, the most pressing first.

        Only a table whose logs have changed is read again.
        """
        if not (records := self._mended_records()):
            return []
        sizes = Counter[str]()  # A host's log is named for its table, and a guest's for the id.
        for path, status in self._files():
            sizes[path.stem.removeprefix(PREFIX)] += status.st_size
        seats = []
        for record in records:
            is_as_it_was = record.size == sizes[record.table_name] + sizes[record.table_id]
            seat = record if is_as_it_was else self._read_again(record)
            if seat.is_over and seat.since < self._now() - _LONGEST_SETTLED:
                self.forget(seat)
            elif seat.unheard or not seat.is_over:
                seats.append(seat)
        order: list[str] = list(SeatStatus)
        return sorted(seats, key=lambda seat: (order.index(seat.status), seat.since))

    def heard_at(self, table: Table) -> int:
        """Return how many of the opponent's lines of talk the user has been shown."""
        record = None if table.role is None else self._records.find(f"{table.id}-{table.role}")
        return record.heard if record else 0

    def note(self, table: Table, heard: int) -> None:
        """Remember the seat that this terminal has at a table, which the user has seen as it is."""
        if table.role is not None and not table.has_lost_a_log:
            self._store(table, table.role, heard, is_seen=True)

    def forget(self, seat: SeatRecord) -> None:
        self._records.forget(seat)

    def give_up_seats(self) -> None:
        for record in self._records.all():
            self.forget(record)
        super().give_up_seats()

    def _logs_to_keep(self) -> set[Path]:
        records = self._mended_records()
        return {Path(each.log) for each in records if each.status != SeatStatus.CLOSED}

    def _check_room(self) -> None:
        if self._user.guest and len(self.seats()) >= MAX_LOGS_OF_A_GUEST:
            raise StorageError(
                f"A guest may have {MAX_LOGS_OF_A_GUEST} games going. Type open to finish one."
            )

    def _remove(self, log: Path) -> None:
        for record in self._records.all():
            if record.log == str(log):
                self.forget(record)  # First, or another terminal would mend it.
        super()._remove(log)

    def _mended_records(self) -> list[SeatRecord]:
        """Return the records of this folder's tables, having seen to each one's log."""
        records = [each for each in self._records.all() if Path(each.log).parent == self.folder]
        for record in records:
            with suppress(OSError, StorageError):
                self._mend(record)
        return records

    def _mend(self, record: SeatRecord) -> None:
        log = Path(record.log)
        if record.status == SeatStatus.CLOSED:
            if not os.path.lexists(log):
                self.forget(record)
        elif os.path.lexists(log):
            if log.lstat().st_mtime < self._now() - _DAY:
                os.utime(log, follow_symlinks=False)
        elif (lines := self._records.copy_of_log(record)) and (writer := Writer.create(log, lines)):
            writer.close()

    def _read_again(self, record: SeatRecord) -> SeatRecord:
        role = Role(record.role)
        with suppress(StorageError), closing(self.table(record.table_name)) as table:
            table.refresh()
            is_whole = table.id == record.table_id and not table.lacks_guests_log
            if is_whole and role in table.own_roles:
                return self._store(table, role, record.heard, is_seen=record.is_over)
        if record.is_over:
            return record._replace(heard=record.said)  # Its talk can no longer be read.
        return record._replace(status=SeatStatus.BROKEN)

    def _store(self, table: Table, role: Role, heard: int, *, is_seen: bool) -> SeatRecord:
        record = SeatRecord.of(table, role)._replace(heard=heard)
        if is_seen and record.status == SeatStatus.ENDED:
            before = self._records.find(record.key)
            was_closed = before and (before.status, before.since) == (
                SeatStatus.CLOSED,
                record.since,
            )
            is_closed = was_closed or _is_done_with(table, role.other)
            record = record._replace(status=SeatStatus.CLOSED if is_closed else SeatStatus.SETTLED)
        self._records.store(record, table.logs[role].file)
        return record


def _is_done_with(table: Table, role: Role) -> bool:
    """Whether a seat's player has seen how a game ended, and no rematch is on offer."""
    ending, entries = table.referee.last_event, table.logs[role].entries
    has_come_since = bool(ending and entries and entries[-1].at >= ending.at)
    return (has_come_since or table.is_there(role)) and not table.referee.offers
