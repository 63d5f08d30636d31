"""One sitting with a repertoire: which cards wait, and which line leads to them."""

from collections.abc import Collection

from engines.core.board import Side
from engines.core.text import counted, either
from engines.formats.errors import StorageError
from engines.progress.attempts import AttemptLog, Mark, Origin
from engines.progress.schedule import Clock, schedule_of
from engines.repertoire.files import RepertoireFile
from engines.repertoire.line import Line


class Drill:
    """Deals a file's lines by the schedule, until no card is due or new."""

    def __init__(
        self, file: RepertoireFile, side: Side | None, log: AttemptLog, clock: Clock
    ) -> None:
        """Without a `side`, the file tells. Raises `StorageError` if there is nothing to ask."""
        self.file = file
        self._repertoires = file.repertoires(side)
        self._cards = [card for each in self._repertoires for card in each.cards]
        if not self._cards:
            sides = either([file.type.side_names[each.side] for each in self._repertoires])
            raise StorageError(f"it prepares no move for {sides}", file=file.name)
        self._schedule = schedule_of(log, file.type.name, Origin.REPERTOIRE, clock)
        self._skipped: set[str] = set()

    def next_line(self) -> Line | None:
        """Return the line that leads to the most urgent card, if any card is waiting."""
        if not (waiting := self.waiting(self._cards)):
            return None
        repertoire = next(each for each in self._repertoires if waiting[0] in each.cards)
        return Line(self.file.type, repertoire, waiting)

    def waiting(self, cards: Collection[str]) -> list[str]:
        """Return those of some cards that are to be asked, the most urgent first."""
        return [card for card in self._schedule.waiting(cards) if card not in self._skipped]

    def note(self, card: str, mark: Mark) -> None:
        """Log an answer, or raise `StorageError`."""
        self._schedule.note(card, mark)

    def skip(self, line: Line) -> None:
        """Leave a line's card for another sitting, with all that follows from its answer."""
        ahead = line.repertoire.routes_from(line.position)
        self._skipped.update(self.waiting(ahead.keys() & self._cards))

    def tally(self) -> str:
        """Return what is waiting, such as "3 due, 12 new", or "" for nothing."""
        counts = self._schedule.counts([card for card in self._cards if card not in self._skipped])
        return ", ".join(f"{count:,} {kind}" for kind, count in counts.items() if count)

    def outlook(self) -> str:
        """Return what to say once nothing is waiting."""
        if self._skipped:
            return f"That was all, but for {counted(len(self._skipped), 'skipped position')}."
        wait = self._schedule.time_to_next(self._cards)
        return f"Nothing is due in {self.file.name}. The next position comes back in {wait}."
