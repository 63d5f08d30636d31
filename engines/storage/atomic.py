"""Replacing a file so that it is either the old one or the whole new one."""

import errno
import fcntl
import fnmatch
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import FileIO
from pathlib import Path
from typing import IO, BinaryIO

from engines.formats.errors import from_system
from engines.locks import try_lock

_TEMPORARY = ".parlour-{}.tmp"
_RANDOM_BYTES = 6


@contextmanager
def atomic_write(path: Path, *, is_new: bool = False) -> Iterator[BinaryIO]:
    """Yield a temporary file, which is synced and renamed to `path` if the block succeeds.

    With `is_new`, it fails if there is a file at `path` by then.
    A user's files are written through `guard.guarded`, which adds the checks.
    """
    target = Path(os.path.realpath(path))  # Write through a link, not over it.
    try:
        _remove_stale_files(target.parent)
        with _temporary_in(target.parent) as file:
            with suppress(FileNotFoundError):
                shutil.copymode(target, file.name)
            yield file
            sync(file)
            _publish(Path(file.name), target, is_new=is_new)
        _sync_folder(target.parent)
    except OSError as error:
        raise from_system(error, str(path)) from None


def move(source: Path, target: Path) -> None:
    """Rename a file, unless its new name is taken."""
    try:
        target.touch(exist_ok=False)  # Of two that want the name at once, only one gets it.
        try:
            source.replace(target)
        except OSError:
            target.unlink()
            raise
    except OSError as error:
        raise from_system(error, source.name) from None


def sync(file: BinaryIO) -> None:
    """Write a file through to the disk, so that it survives a power cut."""
    file.flush()
    os.fsync(file.fileno())


def is_at(file: IO[bytes], path: Path) -> bool:
    """Whether an open file is still the one that `path` names."""
    try:
        return os.path.samestat(os.fstat(file.fileno()), path.stat())
    except OSError:
        return False


@contextmanager
def _temporary_in(folder: Path) -> Iterator[BinaryIO]:
    """Yield a new file, whose lock shows that its writer is alive."""
    while True:
        path = folder / _TEMPORARY.format(os.urandom(_RANDOM_BYTES).hex())
        with path.open("xb") as file:
            try:
                if try_lock(file) and path.exists():  # Else another copy took it for stale.
                    yield file
                    return
            finally:
                with suppress(OSError):
                    path.unlink()
                try_lock(file, fcntl.LOCK_UN)  # The caller may have kept a duplicate open.


def _publish(temporary: Path, target: Path, *, is_new: bool) -> None:
    if is_new:
        with suppress(OSError):  # Not every file system has hard links.
            target.hardlink_to(temporary)  # Of two writers at once, only one succeeds.
            return
        if target.exists():
            raise FileExistsError(errno.EEXIST, "another program has just made this file")
    temporary.replace(target)


def _remove_stale_files(folder: Path) -> None:
    """Remove the temporary files of writers that were killed."""
    pattern = _TEMPORARY.format("[0-9a-f]" * 2 * _RANDOM_BYTES)
    names = []
    with suppress(OSError):
        names = fnmatch.filter(os.listdir(folder), pattern)  # noqa: PTH208 - Paths are slower.
    for name in names:
        flags = os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK
        with suppress(OSError), FileIO(os.open(folder / name, flags)) as file:
            fcntl.flock(file, fcntl.LOCK_SH | fcntl.LOCK_NB)
            (folder / name).unlink()


def _sync_folder(folder: Path) -> None:
    with suppress(OSError):  # Some file systems cannot, and the file itself is safe by now.
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
