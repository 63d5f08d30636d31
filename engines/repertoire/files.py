"""A file of games, read as a repertoire."""

from functools import lru_cache
from pathlib import Path
from statistics import mode

from engines.core.board import Side
from engines.core.game import AnyGame, AnyGameType
from engines.core.text import either, quoted
from engines.formats.errors import MAX_TEXT_BYTES, StorageError
from engines.formats.gamefile import GameFile, check_ordinary
from engines.formats.source import Entry
from engines.formats.tags import known
from engines.repertoire.repertoire import Chapter, Repertoire
from engines.storage.guard import Stamp

KEPT_FILES = 8  # So many stay in memory once they have been read.
MAX_MOVES, MAX_CHAPTERS = 100_000, 5_000
_TOO_BIG = f"a repertoire is limited to 8 MB, {MAX_CHAPTERS:,} games and {MAX_MOVES:,} moves"


class RepertoireFile:
    """The chapters of a file, and the faults of those that could not be read."""

    type: AnyGameType  # That of its first chapter with moves.

    def __init__(self, file: GameFile) -> None:
        self.name = file.name
        self.faults: list[str] = []
        self._chapters: list[Chapter] = []
        self._by_side: dict[Side | None, list[Repertoire]] = {}
        moves = 0
        for entry in file:
            try:
                moves += self._add(file.load(entry), entry)
            except StorageError as error:
                self.faults.append(str(error))
            if moves > MAX_MOVES or entry.number > MAX_CHAPTERS:
                raise StorageError(_TOO_BIG, file=self.name)
        if not self._chapters:
            cause = self.faults[0] if self.faults else f"{self.name} has no moves."
            raise StorageError(f"That is no repertoire: {cause}")

    def repertoires(self, side: Side | None) -> list[Repertoire]:
        """Return the repertoire of one side or, for None, of each side that a chapter is for."""
        if side not in self._by_side:
            found = self._as_oriented() if side is None else [Repertoire(side, self._chapters)]
            self._by_side[side] = found
        return self._by_side[side]

    def _add(self, game: AnyGame, entry: Entry) -> int:
        """Keep a game as a chapter. Returns how many moves it has."""
        if not game.history.moves:
            return 0
        if self._chapters and game.type is not self.type:
            reason = f"it is {game.type.title}, and the games before it are {self.type.title}"
            raise StorageError(reason, file=self.name, line=entry.line)
        chapter = Chapter.of(game)
        if (named := known(game.tags, "Orientation")) and chapter.orientation is None:
            reason = f"its Orientation is {quoted(named)}, not {either(list(game.type.side_names))}"
            raise StorageError(reason, file=self.name, line=entry.line)
        self.type = game.type
        self._chapters.append(chapter)
        return game.history.moves

    def _as_oriented(self) -> list[Repertoire]:
        """A chapter with no `Orientation` goes with most others. With none, fewer branches tell."""
        named = [each.orientation for each in self._chapters if each.orientation is not None]
        if not named:
            both = (self.repertoires(side)[0] for side in Side)
            return [min(both, key=lambda each: (not each.cards, each.branches))]
        usual = mode(named)
        chapters: dict[Side, list[Chapter]] = {}
        for each in self._chapters:
            side = usual if each.orientation is None else each.orientation
            chapters.setdefault(side, []).append(each)
        return [Repertoire(side, its) for side, its in chapters.items()]


def read(path: Path, encoding: str) -> RepertoireFile:
    """Read a file, unless it is as it was last read. Raises `StorageError` if it will not do."""
    check_ordinary(path)
    return _read(path, encoding, Stamp.of(path))


@lru_cache(KEPT_FILES)
def _read(path: Path, encoding: str, stamp: Stamp) -> RepertoireFile:
    if stamp.size > MAX_TEXT_BYTES:
        raise StorageError(_TOO_BIG, file=path.name)
    return RepertoireFile(GameFile.open(path, encoding, is_one_pass=True))
