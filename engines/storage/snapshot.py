"""A game as it stood at one moment, ready to be written under a name of its own."""

import os
import re
import tempfile
from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import NamedTuple, Self

from engines.core.board import UNFINISHED
from engines.core.game import AnyGame
from engines.core.text import folded
from engines.formats.json import json_save
from engines.formats.tags import Listing


class Snapshot(NamedTuple):
    """A game as a JSON save, which later moves do not change."""

    game_name: str
    data: bytes
    stem: str  # For its file, such as chess-ann-ben-2024-03-09-1-0.

    @classmethod
    def of(cls, game: AnyGame) -> Self:
        played_on = Listing.of(game.tags).date or str(date.today())
        result = {UNFINISHED: "unfinished", "1/2-1/2": "draw"}.get(game.result, game.result)
        parts = (game.name, *(player.name for player in game.players), played_on, result)
        stem = stem_of(folded(part).encode("ascii", "ignore").decode() for part in parts)
        return cls(game.name, f"{json_save.write(game)}\n".encode(), stem)

    def rescue(self, folder: Path) -> Path | None:
        """Write it under a new name in another folder. Returns None if even that fails."""
        with suppress(OSError):
            descriptor, name = tempfile.mkstemp(".json", f"parlour-{self.game_name}-", folder)
            with os.fdopen(descriptor, "wb") as file:
                file.write(self.data)
            return Path(name)
        return None


def stem_of(parts: Iterable[str]) -> str:
    """Return words such as players' names as the start of a file's name."""
    shortened = (re.sub(r"\W+", "-", part)[:16].strip("-") for part in parts)
    return "-".join(filter(None, shortened)).lower()
