"""A file, read as far as is needed to know what opening it means."""

from itertools import islice
from typing import NamedTuple

from engines.game import AnyGame
from engines.storage.gamefile import GameFile


class Opened(NamedTuple):
    file: GameFile
    game: AnyGame | None  # None if there are several to choose from.

    @classmethod
    def of(cls, file: GameFile) -> "Opened":
        """Builds the whole game, so that a bad file fails before it replaces anything."""
        first, *more = islice(file, 2)
        return cls(file, None if more else file.load(first))
