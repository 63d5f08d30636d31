"""The record, among a player's saves, of each seat at which they have more to do."""

from contextlib import suppress
from enum import StrEnum, auto
from pathlib import Path
from typing import NamedTuple, Self

from engines.catalog import GAMES
from engines.formats.errors import StorageError
from engines.formats.json.json_save import field
from engines.storage.memory import Memory
from engines.tables.files import Reader
from engines.tables.log import Role
from engines.tables.table import Table

VERSION = 1


class SeatStatus(StrEnum):
    """How things stand for the player in a seat."""

    OUR_TURN = auto()
    ENDED = auto()  # The player has yet to see how.
    THEIR_TURN = auto()
    UNJOINED = auto()
    BROKEN = auto()  # The other player's log has been removed.
    SETTLED = auto()  # The player has seen the end. The other still needs their log to see it.
    CLOSED = auto()  # Both have seen the end. The record lasts as long as the log, for its talk.


class SeatRecord(NamedTuple):
    """A seat as it stood when its logs were last read. It holds only what JSON can."""

    table_id: str
    role: int
    table_name: str
    log: str  # The path of the seat's own log.
    game: str
    opponent: str  # It is empty while anyone may join.
    status: str  # A `SeatStatus`.
    since: int  # In seconds since 1970.
    size: int  # Of both logs. While that stays the same, so does the rest.
    said: int  # The opponent's lines of talk.
    heard: int = 0  # Those of them that the player has been shown.

    @classmethod
    def of(cls, table: Table, role: Role) -> Self:
        """Return the record of a seat at a table that has just been read."""
        referee, sittings = table.referee, table.logs[-1].entries
        latest = referee.last_event or next(iter(sittings), None)
        if not table.has_guest:
            status = SeatStatus.UNJOINED
        elif referee.game.outcome:
            status = SeatStatus.ENDED
        else:
            status = SeatStatus.OUR_TURN if referee.waits_for(role) else SeatStatus.THEIR_TURN
        return cls(
            table.id,
            int(role),
            table.name,
            str(table.logs[role].file.path),
            table.terms.game,
            table.logs[role.other].user if table.has_guest else table.awaited,
            status,
            int(latest.at) if latest else 0,
            sum(log.file.whole_length for log in table.logs),
            sum(remark.role is not role for remark in table.talk),
        )

    @property
    def key(self) -> str:
        return f"{self.table_id}-{self.role}"

    @property
    def is_over(self) -> bool:
        """Whether the player has seen the game end."""
        return self.status in (SeatStatus.SETTLED, SeatStatus.CLOSED)

    @property
    def unheard(self) -> int:
        """The number of lines of talk that are waiting."""
        return max(self.said - self.heard, 0)


class SeatRecords:
    """Keeps two files for each seat: its record, and a copy of its log."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def all(self) -> list[SeatRecord]:
        return list(filter(None, (self.find(path.stem) for path in self._folder.glob("*.json"))))

    def find(self, key: str) -> SeatRecord | None:
        """Return a record, unless it is missing or damaged. Joining its table writes it again."""
        stored = self._memory(key).recall()
        with suppress(StorageError):
            kinds = SeatRecord.__annotations__.items()
            record = SeatRecord._make(field(stored, name, kind) for name, kind in kinds)
            is_sound = record.game in GAMES and record.status in set(SeatStatus)
            if stored.get("version") == VERSION and is_sound and record.role in set(Role):
                return record
        return None

    def store(self, record: SeatRecord, log: Reader | None = None) -> None:
        """Write a record, and bring the copy of its `log` up to date."""
        self._memory(record.key).remember(version=VERSION, **record._asdict())
        if log:
            with suppress(OSError), self._copy(record).open("ab") as copy:
                copy.write(log.read_again(copy.tell()))

    def copy_of_log(self, record: SeatRecord) -> bytes:
        """Return the whole lines of a log's copy, without the last line's end. Raises `OSError`."""
        return self._copy(record).read_bytes().rpartition(b"\n")[0]

    def forget(self, record: SeatRecord) -> None:
        for path in self._folder.glob(f"{record.key}.*"):
            with suppress(OSError):
                path.unlink()

    def _memory(self, key: str) -> Memory:
        return Memory(self._folder / f"{key}.json")

    def _copy(self, record: SeatRecord) -> Path:
        return self._folder / f"{record.key}.log"
