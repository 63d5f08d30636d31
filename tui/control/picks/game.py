"""The list of the games in a file. It shows at once, and fills as the file is read."""

import time
from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Callable
from functools import cached_property, partial
from typing import NamedTuple, Self

from engines.core.game import AnyGame
from engines.core.text import one_line
from engines.formats.errors import StorageError
from engines.formats.gamefile import GameFile
from engines.formats.source import Entry
from engines.formats.tags import Listing
from tui.control.actions import require
from tui.control.opened import Opened
from tui.control.picks.game_filter import Beginning, GameFilter
from tui.control.picks.previews import LOADING_SLICE, MAX_PREVIEW_LENGTH, PickWithPreviews
from tui.control.prompts import Answer, Row

_MAX_FIELD_LENGTH = 80
_OPENING_TAGS = ("ECO", "Opening", "Variation")
_SAMPLES = 5  # Of the first games, in which one that can be read is sought.
_PATIENCE = 0.3  # Seconds that a key waits for a game that the list has not come to yet.
_STILL_READING = "No more games fit so far. The file is still being read."


class PlaceInFile(NamedTuple):
    """One game of a list, by its index in the file. The list's filter may change meanwhile."""

    pick: "GamePick"
    game_index: int

    @property
    def label(self) -> str:
        """Its place among the games that the list shows, such as "game 3 of 10"."""
        return self.pick.label_of(self.game_index)

    def neighbour(self, step: int) -> Self:
        """Return the list's next game, or with -1 the one before. Raises `RefusedError`."""
        return self._replace(game_index=self.pick.neighbour_of(self.game_index, step))

    def open(self) -> Opened:
        return self.pick.open(self.game_index)


class GamePick(PickWithPreviews):
    """Keeps only each game's place and row, so that a long file takes little memory."""

    placeholder = "Type a player, an event, an opening or first moves"

    def __init__(self, opened: Opened, open_game: Callable[[Opened, PlaceInFile], None]) -> None:
        super().__init__()
        self._opened, self._file, self._open_game = opened, opened.file, open_game
        self._entries = iter(self._file)
        self._places = array("q")  # The line, start and length of each game.
        self.changed_games: dict[int, AnyGame] = {}  # They come back as the player left them.
        self._faults: dict[int, str] = {}
        self._listings: list[str] = []
        self._beginnings: dict[int, Beginning] = {}
        self._filter = GameFilter("")
        self._filtered = 0  # How many games the filter has been asked about.
        self._shown = array("q")
        self.is_loading = True
        self.load_more()

    # As a list to pick from.

    @property
    def title(self) -> str:
        total = len(self._listings)
        part = f"{self.count:,} of " if self.count < total else ""
        return f"{self._file.name[:40]}: {part}{total:,} games{self._so_far}"

    @property
    def count(self) -> int:
        return len(self._shown)

    def row(self, place: int) -> Row:
        index = self._shown[place]
        players, date, result, event, _ = self._listings[index].split("\t")
        return Row(f"{index + 1}. {players}", result, event, date)

    def narrow(self, typed: str) -> None:
        if typed != self.typed:
            self.typed, self._filter = typed, GameFilter(typed, self._sample)
            self._shown, self._filtered, self.place, self.is_loading = array("q"), 0, 0, True
            self.load_more()

    def choose(self, typed: str) -> Answer:
        self.load_until(lambda: self.place < self.count, _PATIENCE)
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
        return self._file, self._entry(self._shown[self.place])

    def load_more(self) -> None:
        deadline = time.monotonic() + LOADING_SLICE
        while self.is_loading and time.monotonic() < deadline:
            if (index := self._filtered) == len(self._listings) and not self._read_entry():
                self.is_loading = False
                return
            self._filtered += 1
            tags = f"{index + 1}. {self._listings[index]}"
            if self._filter.fits(tags, partial(self._beginning, index)):
                self._shown.append(index)

    # As a way from one game to another. Each index is a game's in the whole file.

    def at(self, place: PlaceInFile) -> Self:
        """Return this list, with a game or the nearest to it chosen."""
        self.place = max(min(bisect_left(self._shown, place.game_index), self.count - 1), 0)
        return self

    def numbered(self, number: int) -> PlaceInFile:
        """Return the game that is so far down the list, or raise `RefusedError`."""
        self.load_until(lambda: self.count >= number, _PATIENCE)
        require(1 <= number <= self.count, f"The list has {self.count:,} games{self._so_far}.")
        return PlaceInFile(self, self._shown[number - 1])

    def neighbour_of(self, index: int, step: int) -> int:
        self.load_until(lambda: self._filtered > index and self._has_after(index, step), _PATIENCE)
        place = (
            bisect_right(self._shown, index) if step > 0 else bisect_left(self._shown, index) - 1
        )
        require(0 <= place < self.count and self._filtered > index, self.why_no_more(step))
        return self._shown[place]

    def why_no_more(self, step: int) -> str:
        if self.is_loading and step > 0:
            return _STILL_READING
        return f"This is the list's {'last' if step > 0 else 'first'} game."

    def label_of(self, index: int) -> str:
        place = bisect_left(self._shown, index)
        if index not in self._shown[place : place + 1]:
            return f"game {index + 1:,} of the file"
        return f"game {place + 1:,} of {self.count:,}{'+' if self.is_loading else ''}"

    def open(self, index: int) -> Opened:
        if index in self.changed_games:
            return self._opened._replace(game=self.changed_games[index])
        return self._opened.at(self._entry(index))

    @property
    def _so_far(self) -> str:
        return " so far" if self.is_loading else ""

    @cached_property
    def _sample(self) -> AnyGame | None:
        return next(filter(None, map(self._start_of, range(len(self._listings))[:_SAMPLES])), None)

    def _has_after(self, index: int, step: int) -> bool:
        return step < 0 or bisect_right(self._shown, index) < self.count

    def _entry(self, index: int) -> Entry:
        line, start, length = self._places[3 * index : 3 * index + 3]
        return self._file.entry_at(index + 1, line, start, length, self._faults.get(index, ""))

    def _start_of(self, index: int) -> AnyGame | None:
        is_quick = self._places[3 * index + 2] <= MAX_PREVIEW_LENGTH
        try:
            return self._file.load_opening(self._entry(index)) if is_quick else None
        except StorageError:
            return None

    def _beginning(self, index: int) -> Beginning:
        if index not in self._beginnings:
            self._beginnings[index] = Beginning.of(self._start_of(index))
        return self._beginnings[index]

    def _read_entry(self) -> bool:
        """List one more game. Returns False if there is none."""
        try:
            entry = next(self._entries, None)
        except StorageError as error:
            entry, self.complaint = None, str(error)
        if entry:
            if entry.fault:
                self._faults[len(self._listings)] = entry.fault
            self._listings.append(self._listing(entry))
            self._places.extend((entry.line, entry.start, len(entry.raw)))
        return entry is not None

    def _listing(self, entry: Entry) -> str:
        """Return a game's row and what its tags say of its opening, with tabs between."""
        tags = self._file.tags(entry)
        listing = Listing.of(tags)
        if not listing.players:
            # A Lichess study names each chapter after the study: "Endgames: The opposition".
            study, _, chapter = listing.event.partition(": ")
            title = entry.fault or chapter or study or self._file.first_words(entry)
            listing = listing._replace(players=title, event=study if chapter else "")
        opening = " ".join([tags.get(name, "") for name in _OPENING_TAGS])
        return "\t".join([one_line(part[:_MAX_FIELD_LENGTH]) for part in (*listing, opening)])
