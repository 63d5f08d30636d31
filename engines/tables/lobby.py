"""The shared folder: hosting a table, finding one, and tidying old ones away."""

import grp
import os
import re
import stat
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, suppress
from pathlib import Path

from engines.core.board import SetupError
from engines.core.game import AnyGame
from engines.core.players import EmptySeat
from engines.core.text import either, quoted
from engines.formats.errors import StorageError, from_system
from engines.storage.paths import numbered
from engines.tables.files import Reader, Writer
from engines.tables.log import Role, author_of
from engines.tables.table import Table
from engines.tables.terms import Terms
from engines.tables.users import User, login_name, user_named
from engines.tables.view import GUEST, HOST, PREFIX

LOG_LIFETIME = 14 * 24 * 3600  # Seconds since a seat was last used.
MAX_LISTED = 100
MAX_LOGS_OF_A_GUEST = 20  # They lie outside the guest's folder, and so outside its limit.

_NAME = "[a-z0-9_][a-z0-9_-]{0,39}"
_FILE = re.compile(rf"{PREFIX}{_NAME}({re.escape(HOST)}|{re.escape(GUEST)}[0-9]+)(\.\w+)?")


class Lobby:
    """The tables in one folder, as one user finds them."""

    def __init__(
        self, folder: Path, user: User, now: Callable[[], float], own_name: str = ""
    ) -> None:
        """`own_name` is what the others see beside the user's login."""
        self.folder = folder
        self._user = user
        self._now = now
        self._own_name = own_name
        self._fault = ""  # Of the last table that could not be listed.
        self._check_folder()

    def host(self, game: AnyGame, replacing: Table | None = None) -> Table:
        """Open a table for a game with an empty seat. If that has a name, it is for that user.

        It takes the place of the user's unjoined tables of that game, but for those that are kept
        for somebody else, or at which another terminal than that of `replacing` waits.
        """
        (guest,) = (player for player in game.players if not player.is_seated)
        if game.outcome:
            raise SetupError("The game is over in that position.")
        kept_for = None if guest == EmptySeat() else self.user_named(guest.name)
        terms = Terms.of(game, kept_for)
        line = terms.line(self._user.signature(self._own_name))
        self._tidy()
        # This comes first, to keep the name that a friend may have been told.
        for old in self.tables():
            with closing(old):
                is_ours = replacing and replacing.role is Role.HOST and old.id == replacing.id
                is_alike = old.terms.game == game.name and old.terms.kept_for in (None, kept_for)
                if is_alike and (is_ours or not old.is_there(Role.HOST)):
                    self.withdraw(old)
        self._check_room()
        host_name = self._user.guest or login_name(self._user.uid)
        stem = re.sub("[^a-z0-9_]", "_", host_name.lower())[:32]
        paths = map(self._path, numbered(stem))
        path = next(paths)
        while os.path.lexists(path) or not (writer := Writer.create(path, line)):
            path = next(paths)
        table = Table(path, self._user, self._now, self._own_name)
        table.occupy(Role.HOST, writer)
        return table

    def withdraw(self, table: Table) -> None:
        """Remove a table of this user's, unless somebody has joined it."""
        if table.has_guest or not table.own_roles:
            return
        table.refresh()
        # If its log is lost, the name may be another's by now.
        if not (table.has_guest or table.lacks_guests_log or table.has_lost_a_log):
            self._remove(table.logs[Role.HOST].file.path)

    def user_named(self, name: str) -> User:
        """Return the login or the guest with a name, or raise `SetupError`."""
        return user_named(name, self._user, self.folder)

    def table(self, name: str) -> Table:
        path = self._path(name.lower())
        is_there = re.fullmatch(_NAME, name.lower()) and os.path.lexists(path)
        if not (is_there and (table := self._open(path))):
            raise StorageError(f"There is no table {quoted(name)} in {self.folder}.")
        return table

    def to_join(self, name: str = "") -> Table:
        self._tidy()
        table = self.table(name) if name else self._only(reason_to_join, "open to you")
        if not table.own_roles:
            self._check_room()
        return table

    def to_watch(self, name: str = "") -> Table:
        return self.table(name) if name else self._only(reason_to_watch, "open")

    def tables(self, but: Iterable[str] = ()) -> Iterator[Table]:
        """Yield the tables, `but` those with some names, newest first. The caller closes them."""
        unwanted = set(map(self._path, but))
        paths = [path for path, _ in self._files() if path.suffix == HOST and path not in unwanted]
        for path in paths[:MAX_LISTED]:
            try:
                if table := self._open(path):
                    yield table
            except StorageError as error:
                self._fault = str(error)

    def give_up_seats(self) -> None:
        """Remove all of this user's logs, so that a later user of the name has no seat."""
        for file, _ in self._own_logs():
            self._remove(file.path)

    # What a lobby that remembers the user's seats overrides.

    def _logs_to_keep(self) -> set[Path]:
        """Return the user's logs that are still needed, however old they are."""
        return set()

    def _check_room(self) -> None:
        """Raise `StorageError` if the user may take no more seats."""

    def _remove(self, log: Path) -> None:
        with suppress(OSError):
            log.unlink()

    # The files.

    def _open(self, path: Path) -> Table | None:
        """Open a table. For a guest, there is none unless it has to do with their server."""
        uid, guest = self._user
        try:
            table = Table(path, self._user, self._now, self._own_name)
        except StorageError:
            if guest and _owner_of(path) != uid:
                return None
            raise
        if guest and uid not in table.accounts:
            table.close()
            return None
        return table

    def _only(self, reason: Callable[[Table], int], state: str) -> Table:
        """Return the table that `reason` ranks highest. Raises `StorageError` for a tie or none."""
        reasons = {}
        for table in self.tables():
            with closing(table):
                reasons[table.name] = reason(table)
        best = max(reasons.values(), default=0)
        names = sorted(name for name in reasons if reasons[name] == best > 0)
        if len(names) > 1:
            raise StorageError(f"Several tables are {state}. Name one: {either(names)}.")
        if not names:
            raise StorageError(f"No table is {state}. {self._fault}".strip())
        return self.table(names[0])

    def _path(self, name: str) -> Path:
        return self.folder / f"{PREFIX}{name}{HOST}"

    def _files(self) -> list[tuple[Path, os.stat_result]]:
        found = []
        with suppress(OSError), os.scandir(self.folder) as items:
            for item in items:
                with suppress(OSError):
                    if _FILE.fullmatch(item.name):
                        found.append((Path(item), item.stat(follow_symlinks=False)))
        return sorted(found, key=lambda each: -each[1].st_mtime)

    def _own_logs(self) -> Iterator[tuple[Reader, float]]:
        """Yield this user's logs, newest first, each with the time of its last use.

        A login's guests share its files' ownership, but are other users.
        """
        for path, status in self._files():
            if status.st_uid == self._user.uid:
                with suppress(StorageError, OSError), closing(Reader(path)) as file:
                    if author_of(file) == self._user:
                        yield file, status.st_mtime

    def _tidy(self) -> None:
        """Remove this user's spare logs that have not been used for two weeks, or are too many."""
        needed = self._logs_to_keep()
        spare = ((file, used) for file, used in self._own_logs() if file.path not in needed)
        for newer, (file, last_used) in enumerate(spare):
            is_old = last_used < self._now() - LOG_LIFETIME
            is_surplus = self._user.guest and newer >= MAX_LOGS_OF_A_GUEST
            if (is_old or is_surplus) and not file.is_attended():
                self._remove(file.path)

    def _check_folder(self) -> None:
        try:
            with suppress(FileExistsError):
                self.folder.mkdir(parents=True)
                self.folder.chmod(0o1777)
            status = self.folder.stat()
            os.scandir(self.folder).close()
        except (OSError, ValueError) as error:
            raise from_system(error, str(self.folder)) from None
        if is_shared(status, self._user.uid) and not status.st_mode & stat.S_ISVTX:
            raise StorageError(
                "others could replace your files: chmod +t it", file=str(self.folder)
            )


def reason_to_join(table: Table) -> int:
    """Rank a table by how soon we are wanted there, or return 0 if it has no seat for us.

    Someone is there and awaits us (4), has left us a move or a seat (3), or owes us a move (2).
    """
    roles, present = table.own_roles, list(filter(table.is_there, Role))
    if not table.has_guest:
        if table.has_seat_for_us and (present or table.terms.kept_for):
            return 4 if present else 3
        return int(table.has_seat_for_us or bool(roles))
    if not roles or len(roles) == len(present) == len(Role):
        return 0
    table.refresh()
    if table.referee.game.outcome:
        return bool(present)
    is_other_there = any(role.other in present for role in roles)
    return 4 if is_other_there else 2 + any(map(table.referee.waits_for, roles))


def reason_to_watch(table: Table) -> int:
    """Rank a table: 2 if it has two players, 1 if it has one, and 0 if nobody is there."""
    return len(table.logs) if any(map(table.is_there, Role)) else 0


def _owner_of(path: Path) -> int | None:
    with suppress(OSError):
        return path.lstat().st_uid
    return None


def is_shared(folder: os.stat_result, uid: int) -> bool:
    """Whether others may write there. A group with the name of its one member is nobody else."""
    if folder.st_mode & stat.S_IWGRP:
        with suppress(KeyError):
            if grp.getgrgid(folder.st_gid).gr_name != login_name(uid):
                return True
    return bool(folder.st_mode & stat.S_IWOTH)
