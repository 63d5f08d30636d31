"""The one way to write a user's file. It destroys nothing that the user has not agreed to lose."""

import os
import stat
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from io import FileIO
from pathlib import Path
from typing import BinaryIO, NamedTuple, Self

from engines.formats.errors import StorageError, from_system
from engines.formats.signatures import is_compressed
from engines.locks import wait_for_lock
from engines.storage.atomic import atomic_write, is_at, sync

LOCK_PATIENCE = 5.0  # Seconds. A copy that is frozen while it holds the lock must not freeze us.


class Stamp(NamedTuple):
    """A stamp identifies one version of a file. Any write to the file gives it another."""

    inode: int = 0
    size: int = 0
    modified: int = 0
    changed: int = 0  # Unlike the time of modification, no program can set this back.

    @classmethod
    def of(cls, path: Path) -> Self:
        try:
            status = path.stat()
        except (OSError, ValueError):
            return cls()
        return cls(status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns)

    def after_renaming(self, path: Path) -> Self:
        """Return the stamp of a file that has just been renamed, if it was this version."""
        now = self.of(path)
        return now if now._replace(changed=self.changed) == self else self


ABSENT = Stamp()  # The stamp of a file that is not there.


@contextmanager
def guarded(
    path: Path, expected: Stamp | None = None, before_replacing: Callable[[], object] | None = None
) -> Iterator[BinaryIO]:
    """Yield a temporary file that takes the place of `path`, which is locked meanwhile.

    It refuses a file that is read-only, is not the `expected` version, or changes during the block.
    `before_replacing` is called last of all, if there is an old file.
    """
    with _locked(path):
        found = Stamp.of(path)
        if expected is not None:
            _check_unchanged(path, expected)
        with atomic_write(path, is_new=expected == ABSENT) as file:
            yield file
            sync(file)
            if before_replacing and found != ABSENT:
                before_replacing()
            _check_unchanged(path, found)  # Other programs do not heed the lock.


def check_writable(path: Path) -> None:
    """Refuse a file that is read-only (even to root), compressed, or not an ordinary file."""
    try:
        mode = path.stat().st_mode
    except FileNotFoundError:
        return
    except (OSError, ValueError) as error:
        raise from_system(error, str(path)) from None
    if not stat.S_ISREG(mode):
        kind = "a directory" if stat.S_ISDIR(mode) else "not an ordinary file"
        raise StorageError(f"this is {kind}", file=path.name)
    if not (mode & (stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH) and os.access(path, os.W_OK)):
        raise StorageError("it is read-only, so it was left as it is", file=path.name)
    if is_compressed(path):
        raise StorageError("it is compressed, so choose another name", file=path.name)


def _check_unchanged(path: Path, expected: Stamp) -> None:
    if Stamp.of(path) != expected:
        raise StorageError("it has changed meanwhile, so it was left as it is", file=path.name)


@contextmanager
def _locked(path: Path) -> Iterator[None]:
    """Keep other copies of Parlour away from a file, if there is one."""
    deadline = time.monotonic() + LOCK_PATIENCE
    while file := _open_to_lock(path):
        with file:
            if not wait_for_lock(file, deadline):
                raise StorageError("another program is writing it: try again", file=path.name)
            if is_at(file, path):  # Else the lock's last holder has replaced it.
                yield
                return
    yield


def _open_to_lock(path: Path) -> FileIO | None:
    check_writable(path)
    try:
        return FileIO(path, "r+")  # NFS locks only a file that is open for writing.
    except FileNotFoundError:
        return None
    except OSError as error:
        raise from_system(error, str(path)) from None
