"""Keeping a copy of a file that is about to be replaced."""

import filecmp
import shutil
from itertools import count
from pathlib import Path

from engines.formats.errors import StorageError
from engines.formats.gamefile import load
from engines.formats.writers import encoded
from engines.storage.atomic import atomic_write
from engines.storage.paths import exists


def may_hold_more(path: Path) -> bool:
    """Whether a file may hold more than one of our saves would. An empty one does not.

    A reader may pass over what it does not understand, so counting the games would not do.
    """
    if not (size := path.stat().st_size):
        return False
    try:
        ours = b"".join(encoded([load(path)], path.name.removesuffix("~")))
    except StorageError:
        return True
    return size != len(ours) or path.read_bytes() != ours


def keep_beside(path: Path) -> Path:
    """Copy a file to `NAME~`. An earlier copy that may hold more than a game becomes `NAME.~1~`."""
    backup = Path(f"{path}~")
    if backup.is_file() and not filecmp.cmp(path, backup, shallow=False) and may_hold_more(backup):
        names = (Path(f"{path}.~{number}~") for number in count(1))
        backup.rename(next(name for name in names if not exists(name)))
    backup.unlink(missing_ok=True)  # If it is a link, the file that it leads to is not ours.
    copy(path, backup)
    return backup


def copy(source: Path, target: Path, *, is_new: bool = False) -> None:
    """Copy a file with its permissions, so that the copy is whole or absent."""
    with atomic_write(target, is_new=is_new) as new, source.open("rb") as old:
        shutil.copymode(source, new.name)
        shutil.copyfileobj(old, new)
