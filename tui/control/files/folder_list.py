"""The list of the files in a folder, and the way to other folders."""

import os
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import chain
from pathlib import Path

from engines.core.text import matcher
from engines.formats.errors import StorageError, from_system
from engines.formats.gamefile import GameFile
from engines.formats.source import Entry
from engines.formats.tags import Listing
from engines.storage.folder import SavesFolder
from engines.storage.paths import exists, is_folder
from tui.control.actions import require
from tui.control.files.game_rows import result_in_words
from tui.control.files.loaded_file import LoadedFile
from tui.control.files.path_completion import file_names
from tui.control.files.preview_list import LOADING_SLICE, PickWithPreviews
from tui.control.prompts import Answer, Row

_READ_AT_ONCE = 50  # Files that a key of the filter reads. The others are read between keys.
_MAX_NAMES_TOLD = 20


class FolderPick(PickWithPreviews):
    """Filters by name at once, and by players, date and result as the files are read."""

    placeholder = "Type to filter, or type a path"

    def __init__(
        self,
        saves: SavesFolder,
        folder: Path,
        encoding: str,
        open_game: Callable[[LoadedFile], None],
    ) -> None:
        super().__init__()
        self._saves, self._encoding, self._open_game = saves, encoding, open_game
        self._folder = self._listed = saves.settled(folder)  # A typed path changes `_listed`.
        self._recent: list[Path] = []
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
        return f"Open from {self._listed.name or self._listed}"

    @property
    def count(self) -> int:
        return len(self._shown)

    def row(self, place: int) -> Row:
        return self._row_for(self._shown[place])

    def narrow(self, typed: str) -> None:
        parent, slash, name = typed.rpartition("/")
        folder = self._folder
        with suppress(StorageError):  # Enter says why it is out of reach.
            if slash and is_folder(named := self._saves.locate(parent + slash, folder)):
                folder, typed = named, name
        if folder != self._listed:
            with suppress(StorageError):  # Enter says why it cannot be read.
                self._list(folder)
        self._matches = matcher(typed)
        self._unread = [path for path in reversed(self._paths) if typed and path not in self._rows]
        for _ in self._unread[:_READ_AT_ONCE]:
            self._row_for(self._unread.pop())
        self._shown = list(filter(self._fits, self._paths))
        files = (at for at, path in enumerate(self._shown) if not is_folder(path))
        own = (at for at, path in enumerate(self._shown) if self._is_own_file(path))
        self.place = next(chain(own, files), 0)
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
        named, chosen = self._saves.locate(typed, self._folder), self._chosen_path()
        path = named if chosen is None or (typed and exists(named)) else chosen
        is_too_soon = self.is_loading and not exists(path)
        require(not is_too_soon, "Nothing fits so far. The folder is still being read.")
        if is_folder(path):
            self._enter(Path(os.path.normpath(path)))
            return None
        return partial(self._open_game, LoadedFile.of_path(path, self._encoding))

    def suggest(self, typed: str) -> str | None:
        parent = typed[: typed.rfind("/") + 1]
        names = file_names(self._saves, parent, self._folder) if typed != parent else []
        return next((name for name in names if name.startswith(typed)), None)

    def in_words(self) -> str:
        """Return the newest files, a line each, and how to open one."""
        paths = [path for path in self._paths if path.name != ".."]
        lines = [self._line_for(path) for path in paths[:_MAX_NAMES_TOLD]]
        if len(paths) > _MAX_NAMES_TOLD:
            lines.append("There are more.")
        nothing = self.complaint or "There are no games here."
        advice = f"Type open and {self._saves.what_opens}."
        return "\n".join([*(lines or [nothing]), advice])

    def chosen_game(self) -> tuple[GameFile, Entry] | None:
        if is_folder(path := self._shown[self.place]):
            return None
        file = GameFile.open(path, self._encoding)
        return file, next(iter(file))

    def _chosen_path(self) -> Path | None:
        return self._shown[self.place] if self.place < self.count else None

    def _enter(self, folder: Path) -> None:
        self._list(folder)
        self._folder, self.complaint = folder, ""
        self.narrow("")

    def _list(self, folder: Path) -> None:
        try:
            contents = self._saves.contents(folder)
        except OSError as error:
            raise from_system(error, str(folder)) from None
        self._recent = self._saves.recent_files() if folder == self._saves.path else []
        above = [folder / ".."] if self._saves.may_reach(folder.parent) else []
        self._listed, self._paths = folder, [*self._recent, *above, *contents]

    def _is_own_file(self, path: Path) -> bool:
        return path not in self._recent and not is_folder(path)

    def _line_for(self, path: Path) -> str:
        is_save = path.is_relative_to(self._saves.path)
        name = str(path.relative_to(self._saves.path) if is_save else path)
        return f"{name}/" if is_folder(path) else name

    def _fits(self, path: Path) -> bool:
        return self._matches(" ".join((path.name, *self._rows.get(path, ()))))

    def _row_for(self, path: Path) -> Row:
        if path not in self._rows:
            self._rows[path] = _describe(path, self._encoding)
        row = self._rows[path]
        return row._replace(corner="recent") if path in self._recent else row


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
    return Row(path.name, result_in_words(listing.result), listing.players, listing.date)
