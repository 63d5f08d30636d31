"""The list of the saved games in a folder, and the way to other folders."""

import os
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from engines.core.text import matcher
from engines.formats.errors import StorageError, from_system
from engines.formats.gamefile import GameFile
from engines.formats.source import Entry
from engines.formats.tags import Listing
from engines.storage.folder import SavesFolder, contents_of, expanded, is_folder
from engines.storage.writing import exists
from tui.control.actions import require
from tui.control.opened import Opened
from tui.control.picks.previews import LOADING_SLICE, PickWithPreviews
from tui.control.prompts import Answer, Row

_READ_AT_ONCE = 50  # Files that a key of the filter reads. The others are read between keys.
_MAX_NAMES_TOLD = 20


class FolderPick(PickWithPreviews):
    """Filters by name at once, and by players, date and result as the files are read."""

    placeholder = "Type to filter, or type a path"

    def __init__(self, folder: Path, encoding: str, open_game: Callable[[Opened], None]) -> None:
        super().__init__()
        self._folder, self._encoding, self._open_game = folder.absolute(), encoding, open_game
        self._paths: list[Path] = []
        self._shown: list[Path] = []
        self._unread: list[Path] = []  # Those that the filter knows only by name, last first.
        self._rows: dict[Path, Row] = {}
        self._matches = matcher("")
        try:
            self._enter(self._folder)
        except StorageError as error:
            self.complaint = str(error)

    @property
    def title(self) -> str:
        return f"Open from {self._folder.name or self._folder}"

    @property
    def count(self) -> int:
        return len(self._shown)

    def row(self, place: int) -> Row:
        return self._row_for(self._shown[place])

    def narrow(self, typed: str) -> None:
        self._matches = matcher(typed)
        self._unread = [path for path in reversed(self._paths) if typed and path not in self._rows]
        for _ in self._unread[:_READ_AT_ONCE]:
            self._row_for(self._unread.pop())
        self._shown = list(filter(self._fits, self._paths))
        self.place = next((at for at, path in enumerate(self._shown) if not is_folder(path)), 0)
        self.is_loading = bool(self._unread)

    def load_more(self) -> None:
        deadline, chosen = time.monotonic() + LOADING_SLICE, self._chosen_path()
        shown = set(self._shown)
        while self._unread and time.monotonic() < deadline:
            self._row_for(path := self._unread.pop())
            if self._fits(path):
                shown.add(path)
        if len(shown) > self.count:
            self._shown = [path for path in self._paths if path in shown]
            self.place = self._shown.index(chosen) if chosen else 0
        self.is_loading = bool(self._unread)

    def choose(self, typed: str) -> Answer | None:
        named, chosen = self._folder / expanded(typed), self._chosen_path()
        path = named if chosen is None or (typed and exists(named)) else chosen
        is_too_soon = self.is_loading and not exists(path)
        require(not is_too_soon, "Nothing fits so far. The folder is still being read.")
        if is_folder(path):
            self._enter(Path(os.path.normpath(path)))
            return None
        return partial(self._open_game, Opened.of_path(path, self._encoding))

    def chosen_game(self) -> tuple[GameFile, Entry] | None:
        if is_folder(path := self._shown[self.place]):
            return None
        file = GameFile.open(path, self._encoding)
        return file, next(iter(file))

    def _chosen_path(self) -> Path | None:
        return self._shown[self.place] if self.place < self.count else None

    def _enter(self, folder: Path) -> None:
        try:
            self._paths = [folder / "..", *contents_of(folder)]
        except OSError as error:
            raise from_system(error, str(folder)) from None
        self._folder, self.complaint = folder, ""
        self.narrow("")

    def _fits(self, path: Path) -> bool:
        return self._matches(" ".join(self._rows.get(path) or [path.name]))

    def _row_for(self, path: Path) -> Row:
        if path not in self._rows:
            self._rows[path] = _describe(path, self._encoding)
        return self._rows[path]


def saves_in_words(folder: SavesFolder) -> str:
    """Return the names of the newest saves, a line each, and how to open one."""
    try:
        paths = [*contents_of(folder.path), *contents_of(folder.kept)]
    except OSError:
        paths = []
    names = [str(path.relative_to(folder.path)) for path in paths if not is_folder(path)]
    if len(names) > _MAX_NAMES_TOLD:
        names[_MAX_NAMES_TOLD:] = ["There are more."]
    advice = f"Type open and any path, or a name in {folder.path}."
    return "\n".join([*(names or ["There are no saves yet."]), advice])


def _describe(path: Path, encoding: str) -> Row:
    if is_folder(path):
        return Row(f"{path.name}/", detail="The folder above" if path.name == ".." else "Folder")
    try:
        file = GameFile.open(path, encoding)
        entries = iter(file)
        listing = Listing.of(file.tags(next(entries)))
        if next(entries, None):
            return Row(path.name, detail=f"Several games. {listing.players}")
    except StorageError as error:
        return Row(path.name, detail=f"Unreadable: {error.reason}")
    return Row(path.name, listing.result, listing.players, listing.date)
