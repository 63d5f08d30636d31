"""The list of the games in a file. It shows at once, and fills as the file is read."""

import time
from array import array
from collections.abc import Callable
from functools import partial

from engines.core.text import matcher, one_line
from engines.formats.errors import StorageError
from engines.formats.gamefile import GameFile
from engines.formats.source import Entry
from engines.formats.tags import Listing
from tui.control.actions import require
from tui.control.opened import Opened
from tui.control.picks.previews import LOADING_SLICE, PickWithPreviews
from tui.control.prompts import Answer, Row

_MAX_FIELD_LENGTH = 80


class GamePick(PickWithPreviews):
    """Keeps only each game's place and row, so that a long file takes little memory."""

    def __init__(self, file: GameFile, open_game: Callable[[Opened], None]) -> None:
        super().__init__()
        self._file, self._open_game = file, open_game
        self._entries = iter(file)
        self._places = array("q")  # The line, start and length of each game.
        self._faults: dict[int, str] = {}
        self._listings: list[str] = []
        self._shown = array("q")
        self._matches = matcher("")
        self.is_loading = True
        self.load_more()

    @property
    def title(self) -> str:
        total = len(self._listings)
        part = f"{self.count:,} of " if self.count < total else ""
        return (
            f"{self._file.name[:40]}: {part}{total:,} games{' so far' if self.is_loading else ''}"
        )

    @property
    def count(self) -> int:
        return len(self._shown)

    def row(self, place: int) -> Row:
        index = self._shown[place]
        players, date, result, event = self._listings[index].split("\t")
        return Row(f"{index + 1}. {players}", result, event, date)

    def narrow(self, typed: str) -> None:
        self._matches, self.place = matcher(typed), 0
        self._shown = array("q", filter(self._fits, range(len(self._listings))))

    def choose(self, typed: str) -> Answer:
        require(self.place < self.count, "No game fits.")
        return partial(self._open_game, Opened.of_entry(*self.chosen_game()))

    def chosen_game(self) -> tuple[GameFile, Entry]:
        index = self._shown[self.place]
        line, start, length = self._places[3 * index : 3 * index + 3]
        fault = self._faults.get(index, "")
        return self._file, self._file.entry_at(index + 1, line, start, length, fault)

    def load_more(self) -> None:
        deadline = time.monotonic() + LOADING_SLICE
        try:
            for entry in self._entries:
                self._add(entry)
                if time.monotonic() > deadline:
                    return
        except StorageError as error:
            self.complaint = str(error)
        self.is_loading = False

    def _add(self, entry: Entry) -> None:
        index = len(self._listings)
        listing = Listing.of(self._file.tags(entry))
        if not listing.players:
            # A Lichess study names each chapter after the study: "Endgames: The opposition".
            study, _, chapter = listing.event.partition(": ")
            title = entry.fault or chapter or study or self._file.opening_words(entry)
            listing = listing._replace(players=title, event=study if chapter else "")
        self._listings.append("\t".join([one_line(part[:_MAX_FIELD_LENGTH]) for part in listing]))
        self._places.extend((entry.line, entry.start, len(entry.raw)))
        if entry.fault:
            self._faults[index] = entry.fault
        if self._fits(index):
            self._shown.append(index)

    def _fits(self, index: int) -> bool:
        return self._matches(f"{index + 1}. {self._listings[index]}")
