"""A seat's file: anyone may read it, only its owner appends, and a lock shows that they are there.

Whatever another user has put in the folder may be a link, a pipe or a terabyte.
"""

import errno
import fcntl
import os
import stat
from contextlib import ExitStack, closing, suppress
from io import FileIO
from pathlib import Path
from typing import Self

from engines.formats.errors import StorageError, from_system
from engines.locks import try_lock

MAX_BYTES, MAX_LINES, MAX_LINE_LENGTH = 1 << 20, 10_000, 1_000
_WARILY = os.O_NOFOLLOW | os.O_NONBLOCK | os.O_NOCTTY
_HALF_WRITTEN = "ends in a half-written line"
_TOO_LONG = f"is over the limit of 1 MB or {MAX_LINES:,} lines"


class Reader:
    """Reads a log as it grows. It holds the file open, so that it cannot be swapped for another."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._file = _open(path, os.O_RDONLY)
        self.owner = os.fstat(self._file.fileno()).st_uid
        self.fault = ""  # Completes "the log of ann ...".
        self.is_lost = False  # Nothing more can be read from it.
        self.whole_length = 0  # Of the lines that have been read.
        self._lines = self._size = 0

    def first_line(self) -> bytes:
        return os.pread(self._file.fileno(), MAX_LINE_LENGTH, 0).partition(b"\n")[0]

    def read_again(self, start: int) -> bytes:
        """Return the bytes of the lines that have been read, from an offset on."""
        return os.pread(self._file.fileno(), max(self.whole_length - start, 0), start)

    def has_grown(self) -> bool:
        return not self.is_lost and os.fstat(self._file.fileno()).st_size != self._size

    def new_lines(self) -> list[bytes]:
        """Return the whole lines added since the last call, and note any `fault`."""
        status = os.fstat(self._file.fileno())
        if not status.st_nlink or status.st_size < self.whole_length:
            self.fault = "has been cut short" if status.st_nlink else "has been removed"
            self.is_lost = True
        if self.is_lost or status.st_size == self._size:
            return []
        self._size = status.st_size
        wanted = min(self._size, MAX_BYTES) - self.whole_length
        data = os.pread(self._file.fileno(), wanted, self.whole_length)
        *lines, rest = data.split(b"\n", MAX_LINES - self._lines)
        is_too_long = self._size > MAX_BYTES or b"\n" in rest
        self.fault = _TOO_LONG if is_too_long else _HALF_WRITTEN if rest else ""
        self.whole_length += len(data) - len(rest)
        self._lines += len(lines)
        return lines

    @property
    def is_half_written(self) -> bool:
        return self.fault == _HALF_WRITTEN

    @property
    def is_full(self) -> bool:
        return self._lines >= MAX_LINES or self._size > MAX_BYTES - MAX_LINE_LENGTH

    @property
    def is_half_full(self) -> bool:
        return self._lines >= MAX_LINES / 2 or self._size >= MAX_BYTES / 2

    def is_attended(self) -> bool:
        """Whether someone holds the lock that shows that the owner is present."""
        if not try_lock(self._file, fcntl.LOCK_SH):
            return True
        try_lock(self._file, fcntl.LOCK_UN)
        return False

    def close(self) -> None:
        self._file.close()


class Writer:
    """Appends lines to this user's own log."""

    def __init__(self, path: Path) -> None:
        self._file = _open(path, os.O_WRONLY | os.O_APPEND)

    @classmethod
    def create(cls, path: Path, first_line: bytes) -> Self | None:
        """Create a log with its first line, and lock it. Returns None if the name is taken."""
        # Later writes are announced under the draft's name, so that begins as the file's does.
        draft = path.with_name(f"{path.name}.{os.urandom(8).hex()}")
        try:
            with FileIO(os.open(draft, os.O_CREAT | os.O_EXCL, 0o600)) as file:
                os.fchmod(file.fileno(), 0o644)  # Whatever the umask.
            with ExitStack() as on_failure:
                writer = on_failure.enter_context(closing(cls(draft)))
                writer.attend()
                writer.append(first_line)
                os.link(draft, path)
                on_failure.pop_all()
        except FileExistsError:
            return None
        except OSError as error:
            raise from_system(error, str(path.parent)) from None
        finally:
            with suppress(OSError):
                draft.unlink()
        return writer

    def attend(self) -> bool:
        """Take the lock that shows that the owner is present. Returns False if it is held."""
        return try_lock(self._file, fcntl.LOCK_EX)

    def append(self, line: bytes) -> None:
        """Append a whole line or, if the disk is full, nothing."""
        length = os.fstat(self._file.fileno()).st_size
        try:
            if self._file.write(line + b"\n") <= len(line):
                self.cut_to(length)
                raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        except OSError as error:
            raise from_system(error, "The table's log") from None

    def cut_to(self, length: int) -> None:
        with suppress(OSError):
            self._file.truncate(length)

    def close(self) -> None:
        self._file.close()


def _open(path: Path, flags: int) -> FileIO:
    try:
        descriptor = os.open(path, flags | _WARILY)
    except OSError as error:
        if error.errno == errno.ELOOP:
            raise StorageError("a log may not be a symbolic link", file=path.name) from None
        raise from_system(error, path.name) from None
    mode = os.fstat(descriptor).st_mode
    if not stat.S_ISREG(mode) or mode & (stat.S_IWGRP | stat.S_IWOTH):
        os.close(descriptor)
        fault = "be written by its owner alone" if stat.S_ISREG(mode) else "be an ordinary file"
        raise StorageError(f"a log must {fault}", file=path.name)
    return FileIO(descriptor, "w" if flags & os.O_WRONLY else "r")
