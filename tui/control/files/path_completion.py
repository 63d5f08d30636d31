"""The names that a typed path may go on to."""

from contextlib import suppress
from pathlib import Path

from engines.formats.errors import StorageError
from engines.storage.folder import SavesFolder


def file_names(saves: SavesFolder, parent: str, start: Path | None = None) -> list[str]:
    """Return the games in a typed folder, the newest first, and then its folders.

    Each name follows `parent`, which is a path from `start` or else from the saves.
    """
    with suppress(OSError, ValueError, StorageError):
        paths = saves.contents(saves.locate(parent, start) if start else saves.subfolder(parent))
        names = (f"{parent}{path.name}{'/' if path.is_dir() else ''}" for path in paths)
        return sorted(filter(str.isprintable, names), key=lambda name: name.endswith("/"))
    return []
