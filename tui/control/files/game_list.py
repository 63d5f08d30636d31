"""The list of the games in a file. It shows at once, and fills as the file is read."""

import time
from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple, Self

from engines.core.game import AnyGame
from engines.explorer.game_filter import GameFilter
from engines.formats.errors import StorageError
from engines.formats.gamefile import GameFile
from engines.formats.source import Entry
from engines.storage.guard import Stamp
from engines.storage.in_place import Place
from tui.control.actions import require
from tui.control.files.listed_games import ListedGames
from tui.control.files.loaded_file import LoadedFile
from tui.control.files.preview_list import LOADING_SLICE, PATIENCE, Finder, PickWithPreviews
from tui.control.prompts import Answer, Row

_STILL_READING = "No more games fit so far. The file is still being read."


class PlaceInFile(NamedTuple):
    """One game of a list, by its index in the file. The list's filter may change meanwhile."""

    pick: "GamePick"
    game_index: int

    @property
    def label(self) -> str:
        """Its place among the games that the list shows, such as "game 3 of 10"."""
        return self.pick.label_of(self.game_index)

    def neighbour(self, step: int) -> "PlaceInFile | None":
        """Return the list's next game, or with -1 the one before, if there is one so far."""
        return self.pick.neighbour_of(self.game_index, step)

    def hold_changed(self, game: AnyGame) -> None:
        self.pick.changed_games[self.game_index] = game

    def open(self) -> LoadedFile:
        return self.pick.open(self.game_index)


class GamePick(PickWithPreviews):
    """The games of a file that fit what has been typed, and the way from each to the next."""

    placeholder = "Type a player, an event, an opening or first moves"
    advice = "Type a game's number, words to look for, all, export NAME, or cancel."
    can_export = True

    def __init__(
        self, loaded: LoadedFile, open_game: Callable[[LoadedFile, PlaceInFile], None]
    ) -> None:
        super().__init__()
        self._loaded, self._file, self._open_game = loaded, loaded.file, open_game
        self._games = ListedGames(self._file)
        self.changed_games: dict[int, AnyGame] = {}  # They come back as the player left them.
        self._filter = GameFilter()
        self._filtered = 0  # How many games the filter has been asked about.
        self._shown = array("q")
        self.is_loading = True
        self.load_more()

    # As a list to pick from.

    @property
    def title(self) -> str:
        total = len(self._games)
        part = f"{self.count:,} of " if self.count < total else ""
        return f"{self._file.name[:40]}: {part}{total:,} games{self._so_far}"

    @property
    def count(self) -> int:
        return len(self._shown)

    def row(self, place: int) -> Row:
        return self._games.row(self._shown[place])

    def narrow(self, typed: str) -> None:
        if typed != self.typed:
            self.typed, self._filter = typed, GameFilter(typed)
            self._shown, self._filtered, self.place, self.is_loading = array("q"), 0, 0, True
            self.load_more()

    def choose(self, typed: str) -> Answer:
        self.load_until(lambda: self.place < self.count, PATIENCE)
        require(self.place < self.count, _STILL_READING if self.is_loading else "No game fits.")
        place = PlaceInFile(self, self._shown[self.place])
        return partial(self._open_game, place.open(), place)

    def go_to_number(self, number: int) -> bool:
        index, typed = number - 1, self.typed
        for wanted in (typed, ""):  # The filter stays if it shows that game.
            self.narrow(wanted)
            self.load_until(lambda: self._filtered > index)
            self.place = bisect_left(self._shown, index)
            if index in self._shown[self.place : self.place + 1]:
                return True
        return False

    def chosen_game(self) -> tuple[GameFile, Entry]:
        return self._games.find(self._shown[self.place])

    def selection(self) -> Iterator[Finder | None]:
        return self._games.selection(self._filter)

    def load_more(self) -> None:
        deadline = time.monotonic() + LOADING_SLICE
        while self.is_loading and time.monotonic() < deadline:
            if (index := self._filtered) == len(self._games) and not self._read_entry():
                self.is_loading = False
                return
            self._filtered += 1
            if self._games.fits(index, self._filter):
                self._shown.append(index)

    # As a way from one game to another. Each index is a game's in the whole file.

    def at(self, place: PlaceInFile) -> Self:
        """Return this list, with a game or the nearest to it chosen."""
        self.place = max(min(bisect_left(self._shown, place.game_index), self.count - 1), 0)
        return self

    def numbered(self, number: int) -> PlaceInFile:
        """Return the game that is so far down the list, or raise `RefusedError`."""
        self.load_until(lambda: self.count >= number, PATIENCE)
        require(1 <= number <= self.count, f"The list has {self.count:,} games{self._so_far}.")
        return PlaceInFile(self, self._shown[number - 1])

    def neighbour_of(self, index: int, step: int) -> PlaceInFile | None:
        self.load_until(lambda: self._filtered > index and self._has_after(index, step), PATIENCE)
        shown = self._shown
        place = bisect_right(shown, index) if step > 0 else bisect_left(shown, index) - 1
        is_listed = 0 <= place < self.count and self._filtered > index
        return PlaceInFile(self, shown[place]) if is_listed else None

    def why_no_more(self, step: int) -> str:
        if self.is_loading and step > 0:
            return _STILL_READING
        return f"This is the list's {'last' if step > 0 else 'first'} game."

    def label_of(self, index: int) -> str:
        place = bisect_left(self._shown, index)
        if index not in self._shown[place : place + 1]:
            return f"game {index + 1:,} of the file"
        return f"game {place + 1:,} of {self.count:,}{'+' if self.is_loading else ''}"

    def open(self, index: int) -> LoadedFile:
        if index in self.changed_games:
            return self._loaded._replace(game=self.changed_games[index], number=index + 1)
        return self._loaded.at(self._games.entry(index))

    def is_of(self, path: Path) -> bool:
        return bool(self._file.path and self._file.path.resolve() == path.resolve())

    def read_again(self, saved: Place, before: Stamp) -> PlaceInFile:
        """List the file afresh, now that a game has been saved over its version `before`."""
        index = saved.number - 1
        if before != self._loaded.stamp:  # Another program may have moved the games.
            self.changed_games.clear()
        self._file = GameFile.open(saved.path, saved.encoding)
        self._loaded, self._games = (
            LoadedFile(self._file, stamp=saved.stamp),
            ListedGames(self._file),
        )
        self._shown, self._filtered, self.is_loading = array("q"), 0, True
        self.load_until(lambda: False, PATIENCE)
        return PlaceInFile(self, index)

    @property
    def _so_far(self) -> str:
        return " so far" if self.is_loading else ""

    def _has_after(self, index: int, step: int) -> bool:
        return step < 0 or bisect_right(self._shown, index) < self.count

    def _read_entry(self) -> bool:
        try:
            return self._games.read_one()
        except StorageError as error:
            self.complaint = str(error)
            return False
