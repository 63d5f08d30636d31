"""The open dialog: the saved games of a folder, and the way to other folders."""

import os
from pathlib import Path

from textual.widgets import Input

from engines.storage.errors import StorageError, from_system
from engines.storage.folder import SavesFolder, contents_of, expanded, is_folder
from engines.storage.gamefile import GameFile
from engines.storage.source import Entry
from engines.storage.tags import Listing
from engines.storage.writing import exists
from engines.text import matcher
from tui.control.opened import Opened
from tui.dialogs.browser import Browser, Row
from tui.look import Look


class OpenDialog(Browser[Opened]):
    prompt = "Type to filter, or type a path"

    def __init__(self, saves: SavesFolder, look: Look) -> None:
        super().__init__(look)
        self._folder = saves.path.absolute()
        self._paths: list[Path] = []
        self._described: dict[Path, Row] = {}

    def on_mount(self) -> None:
        self._enter(self._folder)

    def row(self, item: int) -> Row:
        path = self._paths[item]
        if path not in self._described:
            self._described[path] = _describe(path)
        return self._described[path]

    def game_at(self, item: int) -> tuple[GameFile, Entry] | None:
        if is_folder(path := self._paths[item]):
            return None
        file = GameFile.open(path)
        return file, next(iter(file))

    def narrow(self, typed: str) -> None:
        items, fits = range(len(self._paths)), matcher(typed)
        self.shown = [item for item in items if not typed or fits(" ".join(self.row(item)))]
        is_file = [not is_folder(self._paths[item]) for item in self.shown]
        self.place = is_file.index(True) if any(is_file) else 0

    def choose(self, item: int | None, typed: str) -> None:
        named = self._folder / expanded(typed)
        path = named if item is None or (typed and exists(named)) else self._paths[item]
        if is_folder(path):
            return self._enter(Path(os.path.normpath(path)))
        return self.finish(Opened.of_path(path))

    def _enter(self, folder: Path) -> None:
        try:
            self._paths = [folder / "..", *contents_of(folder)]
        except OSError as error:
            return self.complain(str(from_system(error, str(folder))))
        self._folder = folder
        self.retitle(f"Open from {folder.name or folder}")
        self.query_one(Input).value = ""
        self.narrow("")
        return self.show_choice()


def _describe(path: Path) -> Row:
    if is_folder(path):
        return Row(f"{path.name}/", detail="The folder above" if path.name == ".." else "Folder")
    try:
        file = GameFile.open(path)
        entries = iter(file)
        listing = Listing.of(file.tags(next(entries)))
        if next(entries, None):
            return Row(path.name, detail=f"Several games. {listing.players}")
    except StorageError as error:
        return Row(path.name, detail=f"Unreadable: {error.reason}")
    return Row(path.name, listing.result, listing.players, listing.date)
