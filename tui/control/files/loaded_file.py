"""A file or a paste, read as far as is needed to know what opening it means."""

from itertools import islice
from pathlib import Path
from typing import NamedTuple, Self

from engines.core.game import AnyGame
from engines.formats.errors import StorageError
from engines.formats.gamefile import GameFile, check_ordinary
from engines.formats.source import Entry
from engines.formats.suffixes import PUZZLE_SUFFIXES
from engines.storage.guard import ABSENT, Stamp


class LoadedFile(NamedTuple):
    """The game in a file, or only the file if it holds several."""

    file: GameFile
    game: AnyGame | None = None  # None if there are several to choose from.
    fault: str = ""  # Why the game is only a part of the one in the file.
    is_whole_file: bool = False  # Whether saving may offer to write it back there.
    stamp: Stamp = ABSENT  # The version of the file that was read.
    number: int = 1  # Of the game, among those of the file.

    @classmethod
    def of_path(cls, path: Path, encoding: str = "") -> Self:
        """Read a file of games, or raise `StorageError`."""
        check_ordinary(path)
        file = GameFile.open(path, encoding)
        if file.suffix in PUZZLE_SUFFIXES and _has_puzzles(path, encoding):
            raise StorageError("it holds puzzles: type train and its name", file=path.name)
        return cls.of(file)

    @classmethod
    def of(cls, file: GameFile) -> Self:
        """Build the whole game, so that a bad file fails before it replaces anything."""
        listed = cls(file, stamp=Stamp.of(file.path) if file.path else ABSENT)
        first, *more = islice(file, 2)
        if more:
            return listed
        loaded = listed.at(first)
        return loaded._replace(is_whole_file=not (loaded.fault or file.is_compressed))

    def at(self, entry: Entry) -> Self:
        """Return one of the file's games, or as much of it as can be read."""
        try:
            return self._replace(game=self.file.load(entry), number=entry.number)
        except StorageError as error:
            if error.partial is None:
                raise
            return self._replace(game=error.partial, fault=str(error), number=entry.number)


def _has_puzzles(path: Path, encoding: str) -> bool:
    from engines.puzzles.files import PuzzleFile  # The app starts sooner without it.

    return PuzzleFile(path, encoding).has_rows
