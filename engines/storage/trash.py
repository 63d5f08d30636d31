"""The trash, which holds removed games until they are restored or it is emptied.

Each removal is a folder, in which the game's files lie as they did among the saves. Files only ever
move by being renamed, so at any moment each is whole, and is either in its place or here.
"""

import os
import re
import shutil
import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from engines.core.scorecard import Scorecard
from engines.formats.errors import StorageError, from_system
from engines.storage.atomic import move
from engines.storage.folder import SavesFolder
from engines.storage.paths import exists, make_folder, numbered


class Removal(NamedTuple):
    """One game in the trash, or one file of several."""

    folder: Path
    files: list[Path]  # The latest version first.


class Trash:
    """Removes and restores files, and knows the results that no longer count.

    Such a result has a mark, which is an empty file. It outlasts the emptying of the trash, since
    a tab or a file of several games may still hold a copy of the game.
    """

    def __init__(self, saves: SavesFolder) -> None:
        self._saves = saves
        self._path = saves.path / ".trash"
        self._marks = self._path / "results"

    def remove(self, files: Iterable[Path], marks: list[str]) -> None:
        """Take a game's files, and stop counting the results that have these marks."""
        game_id = marks[0].partition("@")[0] if marks else ""
        folder = self._path / f"{time.time_ns()}.{os.getpid()}.{game_id}"
        try:
            for path in filter(exists, files):  # Another copy may have removed it.
                target = folder / path.relative_to(self._saves.path)
                make_folder(target.parent)
                path.rename(target)
            for mark in marks if folder.exists() else ():
                make_folder(self._marks)
                (self._marks / mark).touch()
        except OSError as error:
            raise from_system(error, str(self._saves.path)) from None

    def removals(self) -> list[Removal]:
        """Return what the trash holds, the last removed first."""
        folders = sorted(self._path.glob("*.*.*"), reverse=True)
        return [Removal(folder, files) for folder in folders if (files := _files_under(folder))]

    @property
    def is_empty(self) -> bool:
        return not any(map(_files_under, self._path.glob("*.*.*")))

    def restore(self, removal: Removal) -> None:
        """Put a game's files back, under other names if theirs are taken, and count it again."""
        if not (files := _files_under(removal.folder)):
            raise StorageError("That game is no longer in the trash.")
        for mark in self._marks.glob(f"{removal.folder.name.rpartition('.')[2]}@*"):
            with suppress(OSError):
                mark.unlink()
        for path in files:
            home = self._saves.path / path.relative_to(removal.folder)
            make_folder(home.parent)
            places = map(home.with_stem, numbered(home.stem))
            move(path, next(place for place in places if not exists(place)))
        shutil.rmtree(removal.folder, ignore_errors=True)

    def empty(self, removals: Iterable[Removal]) -> None:
        """Destroy the games that the player was asked about, and none that has come since."""
        for removal in removals:
            try:
                with suppress(FileNotFoundError):
                    shutil.rmtree(removal.folder)
            except OSError as error:
                raise from_system(error, "the trash") from None

    def marks(self) -> set[str]:
        """Return the mark of each result that has been removed."""
        return {path.name for path in self._marks.glob("*@*")}

    def has_result(self, card: Scorecard) -> bool:
        """Whether a game's result has been removed, so that it no longer counts."""
        return exists(self._marks / mark_of(card))


def mark_of(card: Scorecard) -> str:
    """Return what stands for one ending of one game, in every copy of it."""
    return f"{harmless_id(card)}@{int(card.finished.timestamp()) if card.finished else 0}"


def harmless_id(card: Scorecard) -> str:
    """Return a game's id, which may come from any file, as a part of a file's name."""
    return re.sub("[^0-9A-Za-z-]", "", card.id)[:40]


def _files_under(folder: Path) -> list[Path]:
    paths = (Path(parent, name) for parent, _, names in os.walk(folder) for name in names)
    with suppress(OSError):  # Another copy is restoring it.
        return sorted(paths, key=lambda path: -path.lstat().st_mtime_ns)
    return []
