"""Keeping other users of the host out of a player's folders."""

import os
from pathlib import Path


def make_private(folder: Path) -> None:
    """Make a folder, and any that are missing above it, for their owner alone.

    A folder that is already there keeps its permissions. Raises `OSError`.
    """
    missing_parents = [parent for parent in folder.parents if not os.path.lexists(parent)]
    for each in (*reversed(missing_parents), folder):
        each.mkdir(0o700, exist_ok=True)
