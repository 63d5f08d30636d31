"""The open dialog: the saved games of a folder, and the way to other folders."""

import asyncio
import os
import time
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

_AT_ONCE = 50  # Files that a filter key reads. The others are read between keys.
_REST, _WORK, _REDRAW = 0.002, 0.01, 0.25  # Seconds. Keys are answered in the rests.


class OpenDialog(Browser[Opened]):
    prompt = "Type to filter, or type a path"

    def __init__(self, saves: SavesFolder, look: Look, encoding: str = "") -> None:
        super().__init__(look)
        self._encoding = encoding
        self._folder = saves.path.absolute()
        self._paths: list[Path] = []
        self._described: dict[Path, Row] = {}
        self._unread: list[int] = []  # The items that the filter knows only by name, last first.
        self._matches = matcher("")

    def on_mount(self) -> None:
        self._enter(self._folder)

    def row(self, item: int) -> Row:
        path = self._paths[item]
        if path not in self._described:
            self._described[path] = _describe(path, self._encoding)
        return self._described[path]

    def game_at(self, item: int) -> tuple[GameFile, Entry] | None:
        if is_folder(path := self._paths[item]):
            return None
        file = GameFile.open(path, self._encoding)
        return file, next(iter(file))

    def narrow(self, typed: str) -> None:
        """Names are matched at once, and the players, dates and results as the files are read."""
        self._matches = matcher(typed)
        paths = enumerate(self._paths if typed else ())
        self._unread = [item for item, path in paths if path not in self._described][::-1]
        for _ in self._unread[:_AT_ONCE]:
            self.row(self._unread.pop())
        self._filter(None)
        if self._unread:
            self.run_worker(self._read_the_rest, exclusive=True)  # type: ignore[arg-type]

    def choose(self, item: int | None, typed: str) -> None:
        named = self._folder / expanded(typed)
        path = named if item is None or (typed and exists(named)) else self._paths[item]
        if item is None and self._unread and not exists(path):
            return self.complain("Nothing fits so far. The folder is still being read.")
        if is_folder(path):
            return self._enter(Path(os.path.normpath(path)))
        return self.finish(Opened.of_path(path, self._encoding))

    def _filter(self, chosen: int | None) -> None:
        """List the items that fit. The choice stays, or else goes to the first file."""
        self.shown = [item for item, path in enumerate(self._paths) if self._fits(path)]
        if chosen is not None and chosen in self.shown:
            self.place = self.shown.index(chosen)
        else:
            files = (at for at, item in enumerate(self.shown) if not is_folder(self._paths[item]))
            self.place = next(files, 0)

    def _fits(self, path: Path) -> bool:
        return self._matches(" ".join(self._described.get(path) or [path.name]))

    async def _read_the_rest(self) -> None:
        shown_at = time.monotonic()
        while self._unread:
            await asyncio.sleep(_REST)
            deadline = time.monotonic() + _WORK
            while self._unread and time.monotonic() < deadline:
                self.row(self._unread.pop())
            if not self._unread or time.monotonic() > shown_at + _REDRAW:
                chosen, shown_at = self.item, time.monotonic()
                self._filter(chosen)
                if self.item == chosen:
                    self.show_rows()
                else:
                    self.show_choice()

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
