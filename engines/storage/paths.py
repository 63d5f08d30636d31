"""Looking at paths without an exception, naming files, and making private folders."""

import os
from collections.abc import Iterator
from itertools import count
from pathlib import Path

from engines.formats.errors import from_system


def exists(path: Path) -> bool:
    """Whether writing there would replace something. Unlike `Path.exists`, it never raises."""
    return os.path.lexists(path)


def is_folder(path: Path) -> bool:
    """Whether a path leads to a folder. Unlike `Path.is_dir`, it takes one of any length."""
    return os.path.isdir(path)  # noqa: PTH112


def expanded(name: str) -> Path:
    """Return a name with its `~` expanded. Unlike `Path.expanduser`, it takes an unknown user."""
    return Path(os.path.expanduser(name))  # noqa: PTH111


def numbered(stem: str) -> Iterator[str]:
    """Yield the stems to try for a new file, without end: `game`, `game-2`, `game-3` and so on."""
    yield stem
    for number in count(2):
        yield f"{stem}-{number}"


def make_private(folder: Path) -> None:
    """Make a folder, and any that are missing above it, for their owner alone.

    A folder that is already there keeps its permissions. Raises `OSError`.
    """
    missing_parents = [parent for parent in folder.parents if not exists(parent)]
    for each in (*reversed(missing_parents), folder):
        each.mkdir(0o700, exist_ok=True)


def make_folder(folder: Path) -> None:
    """Make a folder as `make_private` does, but raise `StorageError`."""
    try:
        make_private(folder)
    except OSError as error:
        raise from_system(error, str(folder)) from None
