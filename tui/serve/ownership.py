"""Whose the server's folder is. Whoever can write there can let themselves in."""

import os
import stat
from pathlib import Path

from engines.formats.errors import StorageError
from engines.tables.lobby import is_shared
from engines.tables.users import login_name

_ROOT = 0


def become_owner_of(folder: Path) -> None:
    """As root, go on as a folder's owner, so that the server can use all that is written there.

    A folder that is yet to be made belongs to the owner of the one above it.
    """
    status = next(filter(os.path.exists, (folder, *folder.parents))).stat()
    if os.geteuid() == _ROOT != status.st_uid:
        os.setgroups([])
        os.setgid(status.st_gid)
        os.setuid(status.st_uid)


def check_trusted(folder: Path) -> None:
    """Raise `StorageError` if another user could change a folder or what is directly in it."""
    status = folder.stat()
    if status.st_uid != os.geteuid():
        owner = login_name(status.st_uid)
        raise StorageError(f"it belongs to {owner}: run this as {owner}", file=str(folder))
    can_be_entered = status.st_mode & (stat.S_IXGRP | stat.S_IXOTH)
    contents = filter(os.path.exists, folder.iterdir()) if can_be_entered else ()
    for path in (folder, *contents):
        if is_shared(path.stat(), os.geteuid()):
            raise StorageError("other users may write to it: chmod go-w it", file=str(path))
    for parent in folder.resolve().parents:
        mode = parent.stat().st_mode
        if mode & stat.S_IWOTH and not mode & stat.S_ISVTX:
            reason = "anyone could replace the server's folder in it: chmod o-w it"
            raise StorageError(reason, file=str(parent))
