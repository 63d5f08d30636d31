"""The log of the tasks that a player has tried. All that training remembers follows from it.

Each line is one JSON object with its own version. Lines are only ever added, so two copies of
Parlour can share the file, and a damaged line costs no other.
"""

import json
import os
from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple, Self
from weakref import WeakKeyDictionary

from engines.formats.errors import StorageError, from_system
from engines.formats.json.json_save import Document, field, parse
from engines.storage.folder import SavesFolder
from engines.storage.guard import Stamp, check_writable
from engines.storage.paths import make_folder

VERSION = 2  # A line of version 1 is read as it is. It lacks the later origins and marks.


class Origin(StrEnum):
    """Where a task came from."""

    ENGINE = "engine"
    MISTAKES = "mistakes"
    FILE = "file"
    REPERTOIRE = "repertoire"
    ENDGAMES = "endgames"


class Mark(StrEnum):
    """How a puzzle went."""

    SOLVED = "solved"  # With no wrong move and no help.
    FAILED = "failed"
    SKIPPED = "skipped"
    CHOSEN = "chosen"  # No task was tried: the player chose what to train, such as a difficulty.


class Attempt(NamedTuple):
    """One puzzle that was put to the player."""

    time: int  # Seconds since 1970.
    game: str
    origin: Origin
    mark: Mark
    key: str = ""  # Names the mistake, the card, the ending or the file.
    place: int = 0  # The entries of that file which are behind the player, or what was chosen.

    @classmethod
    def of_line(cls, line: str) -> Self:
        """Read a line of the log, or raise `StorageError`."""
        try:
            entry = parse(line)
            if 1 <= (version := field(entry, "version", int)) <= VERSION:
                return cls(
                    _count(entry, "time"),
                    field(entry, "game", str),
                    Origin(field(entry, "origin", str)),
                    Mark(field(entry, "mark", str)),
                    field(entry, "key", str, ""),
                    _count(entry, "place"),
                )
        except (StorageError, ValueError):
            raise StorageError("it is damaged, and is passed over") from None
        raise StorageError(f"it is in format version {version}, and is passed over: please upgrade")


def _count(entry: Document, key: str) -> int:
    if not 0 <= (count := field(entry, key, int, 0)) < 10**12:
        raise ValueError(key)
    return count


class AttemptLog:
    """Reads the log once, and adds to it. Whatever cannot be read is left as it is."""

    def __init__(self, folder: SavesFolder) -> None:
        self._path = folder.attempts
        self.fault = ""  # The first thing that is wrong with the file.
        self._stamp = Stamp.of(self._path)  # Of the last version that it holds all of.
        self._attempts = list(self._read())
        self.choices = [each for each in self._attempts if each.mark is Mark.CHOSEN]  # A few.

    @classmethod
    def of(cls, folder: SavesFolder) -> "AttemptLog":
        """Return a folder's log, which is read again only if another program has changed it."""
        if folder not in _KEPT or _KEPT[folder]._is_stale:
            _KEPT[folder] = cls(folder)
        return _KEPT[folder]

    @property
    def _is_stale(self) -> bool:
        return Stamp.of(self._path) != self._stamp

    def add(self, attempt: Attempt) -> None:
        """Add an attempt. If that raises `StorageError`, it still counts until the app ends."""
        self._attempts.append(attempt)
        if attempt.mark is Mark.CHOSEN:
            self.choices.append(attempt)
        line = json.dumps({"version": VERSION, **attempt._asdict()}).encode() + b"\n"
        make_folder(self._path.parent)
        check_writable(self._path)
        was_stale = self._is_stale
        try:
            with self._path.open("a+b") as file:
                is_cut_off = file.tell() and os.pread(file.fileno(), 1, file.tell() - 1) != b"\n"
                file.write(b"\n" + line if is_cut_off else line)
        except OSError as error:
            raise from_system(error, self._path.name) from None
        if not was_stale:
            self._stamp = Stamp.of(self._path)

    def since(self, count: int) -> list[Attempt]:
        """Return all attempts but the oldest `count`."""
        return self._attempts[count:]

    def attempts(self, game: str, *origins: Origin) -> list[Attempt]:
        """Return a game's attempts from some origins, with the oldest first."""
        return [each for each in self._attempts if each.game == game and each.origin in origins]

    def place_in(self, file_key: str) -> int:
        """Return how many of a file's entries the player has gone through."""
        return next((each.place for each in reversed(self._attempts) if each.key == file_key), 0)

    def _read(self) -> Iterator[Attempt]:
        try:
            text = self._path.read_text("utf-8-sig", "replace") if self._path.is_file() else ""
        except OSError as error:
            self.fault, text = str(from_system(error, self._path.name)), ""
        for number, line in enumerate(text.split("\n"), 1):
            try:
                if line.strip():
                    yield Attempt.of_line(line)
            except StorageError as error:
                error.file, error.line = self._path.name, number
                self.fault = self.fault or str(error)


_KEPT: WeakKeyDictionary[SavesFolder, AttemptLog] = WeakKeyDictionary()
