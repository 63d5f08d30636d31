"""The server's own folder: its key, its register, and a folder for each guest."""

import os
import stat
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import date
from itertools import chain, count, filterfalse
from pathlib import Path

from engines.formats.errors import StorageError, from_system
from engines.locks import try_lock
from engines.storage.atomic import atomic_write
from engines.storage.confined import MAX_MEGABYTES, ConfinedFolder
from engines.storage.paths import make_private
from engines.tables.own_lobby import OwnLobby
from engines.tables.users import User
from tui.serve.address import Address
from tui.serve.ownership import check_trusted
from tui.serve.register import Guest, Register


class Home:
    """The files of one server. `parlour guests` and a running server share nothing else."""

    def __init__(self, path: Path) -> None:
        self.path = path.absolute()
        self.host_key = self.path / "host-key"
        self.register = Register(self.path / "guests.json")
        self._address = self.path / "address"
        self._bell = self.path / "bell"  # A named pipe, on which a running server listens.

    def make(self) -> None:
        """Make the folder, for its owner's eyes only, or check the one that is there."""
        try:
            make_private(self.path)
            check_trusted(self.path)
        except OSError as error:
            raise from_system(error, str(self.path)) from None

    def folder_of(self, guest: str) -> Path:
        return self.path / "guests" / guest

    def has_room(self, guest: str) -> bool:
        """Whether a guest's saves are below their limit."""
        return ConfinedFolder(self.folder_of(guest) / "saves").megabytes_used() < MAX_MEGABYTES

    def admit(self, login: str, key: str) -> str | None:
        """Return the guest whose key has been proved. A new guest starts with an empty folder."""
        name = self.register.guest_for(login, key)
        if name and not self.register.guests().get(name, Guest()).keys:
            self.set_aside(name)
        return self.register.admit(login, key)

    def set_aside(self, guest: str) -> Path | None:
        """Move any folder of a former guest's out of reach, and free their seats at tables.

        Returns where the folder is now. Raises `StorageError`.
        """
        folder = self.folder_of(guest)
        if not os.path.lexists(folder):
            return None
        with suppress(StorageError):  # Without a folder of tables, there are no seats.
            user = User(os.geteuid(), guest)
            saves = ConfinedFolder(folder / "saves")
            OwnLobby(folder / "tables", user, time.time, saves.seats).give_up_seats()
        first = self.path / "removed" / f"{guest}-{date.today()}"
        places = chain([first], (Path(f"{first}-{number}") for number in count(2)))
        try:
            make_private(first.parent)
            return folder.rename(next(filterfalse(os.path.lexists, places)))
        except OSError as error:
            raise from_system(error, str(folder)) from None

    def prepare_for(self, guest: str, tables: Path) -> Path:
        """Return the folder in which a guest's process runs, with a link to the tables in it."""
        folder = self.folder_of(guest)
        make_private(folder / "saves")
        link = folder / "tables"
        if not link.is_symlink() or link.readlink() != tables:
            link.unlink(missing_ok=True)
            link.symlink_to(tables)
        return folder

    @property
    def address(self) -> Address:
        """Where the server last listened, or else where it will by default."""
        with suppress(OSError, ValueError):
            return Address.parse(self._address.read_text())
        return Address()

    def note_address(self, address: Address) -> None:
        with atomic_write(self._address) as file:
            file.write(f"{address}\n".encode())

    @contextmanager
    def serving(self) -> Iterator[int]:
        """Hold the folder for one server. Yields a descriptor that `ring` makes readable."""
        with (self.path / "serving").open("ab") as lock:
            if not try_lock(lock):
                raise StorageError("another server is running with this home", file=str(self.path))
            self._bell.unlink(missing_ok=True)
            os.mkfifo(self._bell, stat.S_IRUSR | stat.S_IWUSR)
            bell = os.open(self._bell, os.O_RDWR | os.O_NONBLOCK)
            try:
                yield bell
            finally:
                os.close(bell)
                self._bell.unlink(missing_ok=True)

    def ring(self) -> None:
        """Tell the server, if one is running, that the register has changed."""
        with suppress(OSError):
            bell = os.open(self._bell, os.O_WRONLY | os.O_NONBLOCK)
            with os.fdopen(bell, "wb", buffering=0) as file:
                file.write(b"!")
