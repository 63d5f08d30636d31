"""What each file format supplies."""

from collections.abc import Iterator
from typing import Protocol

from engines.core.game import AnyGame
from engines.formats.errors import StorageError
from engines.formats.source import Entry, Source


class Format(Protocol):
    """Finds and reads the games of one file format. `raw` is an entry's bytes, as Latin-1."""

    is_pgn: bool = False
    is_text: bool = True

    def entries(self, source: Source) -> Iterator[Entry]:
        """Find the games, quickly and without reading their moves."""

    def tags(self, raw: str) -> dict[str, str]:
        """Return a game's tags, or at least those that a list shows."""

    def read(self, raw: str) -> AnyGame:
        """Return the whole game, with every move checked by the rules."""


class Unreadable(Format):
    """Stands for a bad member of a zip as one bad game, so that it does not block the others."""

    def __init__(self, reason: str) -> None:
        self._reason = reason

    def entries(self, source: Source) -> Iterator[Entry]:
        yield Entry(1, 0, 0, "", self._reason)

    def tags(self, raw: str) -> dict[str, str]:
        return {}

    def read(self, raw: str) -> AnyGame:
        raise StorageError(self._reason)
