"""Keeping an SQLite database in a file that is used only if it is whole.

SQLite notices damage to its structure, but not to a value, so the file ends in a checksum. It is
only ever replaced, and all work is done in memory, so no copy of Parlour waits for another.
"""

import os
import sqlite3
import zlib
from contextlib import closing, suppress
from pathlib import Path
from urllib.parse import quote

from engines.formats.errors import StorageError
from engines.storage.atomic import atomic_write

_CHECKSUM_SIZE = 4


def load(path: Path) -> sqlite3.Connection:
    """Return a copy of the file's database in memory, or an empty one if there is no sound file."""
    # The garbage collector closes it, in whichever thread that happens to run.
    database = sqlite3.connect(":memory:", check_same_thread=False)
    with suppress(OSError, sqlite3.Error):
        data = memoryview(path.read_bytes() if path.is_file() else b"")
        if data[-_CHECKSUM_SIZE:] == _checksum(data[:-_CHECKSUM_SIZE]):
            address = f"file:{quote(os.fsencode(path), safe='')}?immutable=1"
            with closing(sqlite3.connect(address, uri=True)) as stored:
                stored.backup(database)
    return database


def store(database: sqlite3.Connection, path: Path) -> None:
    """Write a database, if that is possible. Without its file, it is only built again."""
    with suppress(StorageError, sqlite3.Error), atomic_write(path) as file:
        with closing(sqlite3.connect(file.name)) as stored:
            stored.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")
            database.backup(stored)
        file.seek(0, os.SEEK_END)
        file.write(_checksum(memoryview(Path(file.name).read_bytes())))


def _checksum(data: memoryview) -> bytes:
    return zlib.crc32(data).to_bytes(_CHECKSUM_SIZE)
