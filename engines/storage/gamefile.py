"""The one way in. A file, a pipe or a paste is told by its content and read as a stream."""

from __future__ import annotations

import gc
import io
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Self

from engines.game import AnyGame
from engines.storage.errors import MOST_TEXT, StorageError, from_system
from engines.storage.source import Entry, Source


class GameFile:
    """Iterating finds the games; `load` reads one. A bad game does not block the others."""

    def __init__(
        self, stream: IO[bytes], name: str, path: Path | None = None, likely: str = "chess"
    ) -> None:
        """`likely` is the game to assume where a few moves would fit more than one."""
        from engines.storage.recognition import recognise  # The app starts sooner without it.

        self.name = name
        self.path = path
        try:
            self._source = Source(stream)
            self._format = recognise(self._source, path, likely)
        except (StorageError, OSError) as error:
            raise self._located(error) from None

    @classmethod
    def open(cls, path: Path) -> Self:
        try:
            return cls(path.open("rb"), path.name, path.absolute())
        except (OSError, ValueError) as error:
            raise from_system(error, str(path)) from None

    @classmethod
    def of_paste(cls, text: str, likely: str) -> Self:
        if len(text) > MOST_TEXT or len(data := text.encode(errors="replace")) > MOST_TEXT:
            raise StorageError("a paste is limited to 8 MB")
        return cls(io.BytesIO(data), "the paste", likely=likely)

    @property
    def takes_more_pgn(self) -> bool:
        """Whether a PGN game could be added to the end."""
        return self._format.is_pgn and not self._source.is_wide

    def __iter__(self) -> Iterator[Entry]:
        """At least one entry, or an error."""
        try:
            entries = self._format.entries(self._source)
            if not (first := next(entries, None)):
                raise StorageError("there is no game here")
            yield first
            yield from entries
        except (StorageError, OSError) as error:
            raise self._located(error) from None

    def entry_at(self, number: int, line: int, start: int, length: int, fault: str) -> Entry:
        """An entry again, for those who cannot keep the text of each."""
        try:
            return Entry(number, line, start, self._source.read(start, length), fault)
        except OSError as error:
            raise self._located(error) from None

    def tags(self, entry: Entry) -> dict[str, str]:
        """What a list can show of a game. Nothing, if even that much cannot be read."""
        try:
            return {} if entry.fault else self._format.tags(entry.raw)
        except StorageError:
            return {}

    def load(self, entry: Entry) -> AnyGame:
        try:
            if entry.fault:
                raise StorageError(entry.fault)
            with _collector_paused():
                return self._format.read(entry.raw)
        except StorageError as error:
            blank_lines = entry.raw.count("\n", 0, len(entry.raw) - len(entry.raw.lstrip()))
            error.line = entry.line and entry.line + (error.line or 1 + blank_lines) - 1
            error.game_number = entry.number
            raise self._located(error) from None

    def _located(self, error: StorageError | OSError) -> StorageError:
        if isinstance(error, OSError):
            return from_system(error, self.name)
        error.file = self.name
        return error


@contextmanager
def _collector_paused() -> Iterator[None]:
    """A growing tree holds no garbage, and searching it again and again is worse than linear."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def load(path: str | os.PathLike[str]) -> AnyGame:
    """The first game in a file."""
    file = GameFile.open(Path(path))
    return file.load(next(iter(file)))
