"""What a list has read so far of a file's games."""

from array import array
from functools import cached_property

from engines.core.game import AnyGame
from engines.core.text import one_line
from engines.formats.errors import StorageError
from engines.formats.gamefile import GameFile
from engines.formats.source import Entry
from engines.formats.tags import Listing
from tui.control.files.game_filter import Beginning
from tui.control.files.game_rows import result_in_words
from tui.control.files.previews import MAX_PREVIEW_LENGTH
from tui.control.prompts import Row

_MAX_FIELD_LENGTH = 80
_OPENING_TAGS = ("ECO", "Opening", "Variation")
_SAMPLES = 5  # Of the first games, in which one that can be read is sought.


class ListedGames:
    """Keeps only each game's place and row, so that a long file takes little memory."""

    def __init__(self, file: GameFile) -> None:
        self._file, self._entries = file, iter(file)
        self._places = array("q")  # The line, start and length of each game.
        self._faults: dict[int, str] = {}
        self._listings: list[str] = []
        self._beginnings: dict[int, Beginning] = {}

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

    def words(self, index: int) -> str:
        """Return the text in which a filter looks for a game's number and tags."""
        return f"{index + 1}. {self._listings[index]}"

    def entry(self, index: int) -> Entry:
        line, start, length = self._places[3 * index : 3 * index + 3]
        return self._file.entry_at(index + 1, line, start, length, self._faults.get(index, ""))

    def beginning(self, index: int) -> Beginning:
        if index not in self._beginnings:
            self._beginnings[index] = Beginning.of(self._start_of(index))
        return self._beginnings[index]

    @cached_property
    def sample(self) -> AnyGame | None:
        """The start of one of the first games, which shows what game the file holds."""
        return next(filter(None, map(self._start_of, range(len(self))[:_SAMPLES])), None)

    def _start_of(self, index: int) -> AnyGame | None:
        is_quick = self._places[3 * index + 2] <= MAX_PREVIEW_LENGTH
        try:
            return self._file.load_opening(self.entry(index)) if is_quick else None
        except StorageError:
            return None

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
