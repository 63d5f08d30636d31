"""Writing games to files, so that a file is either the old one or the whole new one."""

import fcntl
import os
import shutil
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from io import FileIO
from itertools import chain, islice
from pathlib import Path
from typing import BinaryIO

from engines.game import AnyGame
from engines.storage import json_save
from engines.storage.errors import MOST_TEXT, TOO_LONG, StorageError, from_system
from engines.storage.text import pgn_writer, transcript
from engines.text import either

WRITERS: dict[str, Callable[[AnyGame], str]] = {
    ".pgn": pgn_writer.write,
    ".json": json_save.write,
    ".txt": transcript.write,
}


def save(game: AnyGame, path: str | os.PathLike[str]) -> None:
    """Write a game in the format that the file's extension names: .pgn, .json or .txt."""
    save_all([game], Path(path))


def exists(path: Path) -> bool:
    """Whether writing there would replace something. Unlike `Path.exists`, it never raises."""
    return os.path.lexists(path)


def save_all(games: Iterable[AnyGame], path: Path) -> None:
    suffix = path.suffix.lower()
    if suffix not in WRITERS:
        raise StorageError(f"the name should end in {either(list(WRITERS))}", file=path.name)
    games = iter(games)
    head = list(islice(games, 2))
    write, is_list = WRITERS[suffix], suffix == ".json" and len(head) > 1
    if suffix == ".txt" and len(head) > 1:
        write = partial(transcript.write, is_one_of_many=True)
    with replacing(path) as file:
        for number, game in enumerate(chain(head, games)):
            data = write(game).encode()
            if suffix != ".json" and len(data) > MOST_TEXT:
                raise StorageError(f"{TOO_LONG}: save this one as JSON", file=path.name)
            file.write((b",\n" if number else b"[\n") + data if is_list else data + b"\n")
        file.write(b"\n]\n" if is_list else b"")


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A temporary file that is synced and renamed to `path`, if the block succeeds."""
    target = Path(os.path.realpath(path))  # Write through a link, not over it.
    temporary = target.with_name(f".parlour-{os.urandom(6).hex()}.tmp")
    try:
        with temporary.open("xb") as file:
            with suppress(FileNotFoundError):
                shutil.copymode(target, temporary)
            yield file
            file.flush()
            os.fsync(file.fileno())
        temporary.replace(target)
        _sync_folder(target.parent)
    except OSError as error:
        raise from_system(error, str(path)) from None
    finally:
        with suppress(OSError):
            temporary.unlink()


def try_lock(file: FileIO, kind: int = fcntl.LOCK_EX) -> bool:
    """Without waiting. Where the file system has no locks, it counts as taken."""
    try:
        fcntl.flock(file, kind | fcntl.LOCK_NB)
    except OSError as error:
        return not isinstance(error, BlockingIOError)
    return True


def _sync_folder(folder: Path) -> None:
    with suppress(OSError):  # Some file systems cannot, and the file itself is safe by now.
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
