"""What a list has read so far of a file's games."""

from array import array
from collections.abc import Iterator
from functools import partial

from engines.core.text import one_line
from engines.explorer.digests import Digest
from engines.explorer.game_filter import GameFilter
from engines.formats.errors import StorageError
from engines.formats.gamefile import GameFile
from engines.formats.source import Entry
from engines.formats.tags import Listing
from tui.control.files.game_rows import result_in_words
from tui.control.files.preview_list import MAX_PREVIEW_LENGTH, Finder
from tui.control.prompts import Row

_MAX_FIELD_LENGTH = 80
_OPENING_TAGS = ("ECO", "Opening", "Variation")
_HEAD = 4096  # Characters. Of a game that is too long to read between keys, these stand for it.


class ListedGames:
    """Keeps only each game's place and row, so that a long file takes little memory."""

    def __init__(self, file: GameFile) -> None:
        self._file, self._entries = file, iter(file)
        self._places = array("q")  # The line, start and length of each game.
        self._faults: dict[int, str] = {}
        self._listings: list[str] = []
        self._digests: dict[int, Digest] = {}  # Only of the games that a filter has needed.

    def __len__(self) -> int:
        return len(self._listings)

    def read_one(self) -> bool:
        """List one more game. Returns False if there is none, and may raise `StorageError`."""
        if entry := next(self._entries, None):
            if entry.fault:
                self._faults[len(self)] = entry.fault
            self._listings.append(self._listing(entry))
            self._places.extend((entry.line, entry.start, len(entry.raw)))
        return entry is not None

    def row(self, index: int) -> Row:
        players, date, result, event, _ = self._listings[index].split("\t")
        return Row(f"{index + 1}. {players}", result_in_words(result), event, date)

    def entry(self, index: int) -> Entry:
        line, start, length = self._places[3 * index : 3 * index + 3]
        return self._file.entry_at(index + 1, line, start, length, self._faults.get(index, ""))

    def find(self, index: int) -> tuple[GameFile, Entry]:
        return self._file, self.entry(index)

    def fits(self, index: int, game_filter: GameFilter) -> bool:
        """Whether a game passes a filter. It is read only if its row does not rule it out."""
        if not game_filter:
            return True
        if not game_filter.may_fit(self._listings[index]):
            return False
        try:
            return game_filter.fits(self._digest(index))
        except StorageError:  # The file has been rewritten there.
            return False

    def selection(self, game_filter: GameFilter) -> Iterator[Finder | None]:
        """Yield a finder for each game of the file that fits, and None for each other."""
        index = 0
        while index < len(self) or self.read_one():
            yield partial(self.find, index) if self.fits(index, game_filter) else None
            index += 1

    def _digest(self, index: int) -> Digest:
        if index not in self._digests:
            entry = self.entry(index)
            if len(entry.raw) > MAX_PREVIEW_LENGTH:
                entry = entry._replace(raw=entry.raw[:_HEAD])
            self._digests[index] = Digest.of_entry(self._file, entry, index + 1)
        return self._digests[index]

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
