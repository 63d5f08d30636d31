"""The picker for a file of many games. It shows at once, and fills as the file is read."""

import asyncio
import time
from array import array

from engines.storage.errors import StorageError
from engines.storage.gamefile import GameFile
from engines.storage.source import Entry
from engines.storage.tags import Listing
from engines.text import matcher, one_line
from tui.control.opened import Opened
from tui.dialogs.browser import Browser, Row
from tui.look import Look

_WORK, _REST, _REDRAW = 0.01, 0.002, 0.25  # Seconds. Keys are answered in the rests.
_LONGEST_FIELD = 80


class GamePicker(Browser[Opened]):
    """Keeps only each game's place and row, so that a long file takes little memory."""

    def __init__(self, file: GameFile, look: Look) -> None:
        super().__init__(look)
        self._file = file
        self._places = array("q")  # Line, start and length of each game.
        self._faults: dict[int, str] = {}
        self._listings: list[str] = []
        self._matching = array("q")
        self._matches = matcher("")
        self._is_reading = True
        self.shown = self._matching
        self._entries = iter(file)

    def on_mount(self) -> None:
        self._read_a_while()
        self.show_choice()
        self._show_count()
        self.run_worker(self._read_the_rest())

    def row(self, item: int) -> Row:
        players, date, result, event = self._listings[item].split("\t")
        return Row(f"{item + 1}. {players}", result, event, date)

    def game_at(self, item: int) -> tuple[GameFile, Entry]:
        line, start, length = self._places[3 * item : 3 * item + 3]
        return self._file, self._file.entry_at(
            item + 1, line, start, length, self._faults.get(item, "")
        )

    def narrow(self, typed: str) -> None:
        self._matches = matcher(typed)
        self._matching[:] = array("q", filter(self._fits, range(len(self._listings))))
        self.place = 0
        self._show_count()

    def choose(self, item: int | None, typed: str) -> None:
        if item is not None:
            self.finish(Opened.of_entry(*self.game_at(item)))

    async def _read_the_rest(self) -> None:
        shown_at = time.monotonic()
        while self._is_reading:
            await asyncio.sleep(_REST)
            had_choice = self.item is not None
            self._read_a_while()
            if not had_choice and self.item is not None:
                self.show_choice()
            if not self._is_reading or time.monotonic() > shown_at + _REDRAW:
                shown_at = time.monotonic()
                self.show_rows()
                self._show_count()

    def _read_a_while(self) -> None:
        deadline = time.monotonic() + _WORK
        try:
            for entry in self._entries:
                self._add(entry)
                if time.monotonic() > deadline:
                    return
        except StorageError as error:
            self.complain(str(error))
        self._is_reading = False

    def _add(self, entry: Entry) -> None:
        item = len(self._listings)
        listing = Listing.of(self._file.tags(entry))
        if not listing.players:
            # A Lichess study names each chapter after the study: "Endgames: The opposition".
            study, _, chapter = listing.event.partition(": ")
            title = entry.fault or chapter or study or self._file.opening_words(entry)
            listing = listing._replace(players=title, event=study if chapter else "")
        self._listings.append("\t".join([one_line(part[:_LONGEST_FIELD]) for part in listing]))
        self._places.extend((entry.line, entry.start, len(entry.raw)))
        if entry.fault:
            self._faults[item] = entry.fault
        if self._fits(item):
            self._matching.append(item)

    def _fits(self, item: int) -> bool:
        return self._matches(f"{item + 1}. {self._listings[item]}")

    def _show_count(self) -> None:
        total = f"{len(self._listings):,} games{' so far' if self._is_reading else ''}"
        is_narrowed = len(self.shown) < len(self._listings)
        self.retitle(f"{self._file.name[:40]}: {f'{len(self.shown):,} of ' * is_narrowed}{total}")
