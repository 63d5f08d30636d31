"""The small things that the app remembers between runs, such as its tab."""

import json
from contextlib import suppress
from pathlib import Path

from engines.storage.permissions import make_private


class Memory:
    """Named values in one JSON file. None of them is a player's work, so they may be lost."""

    def __init__(self, path: Path) -> None:
        self._path = path

    def recall(self) -> dict[str, object]:
        with suppress(OSError, ValueError, RecursionError):
            if isinstance(values := json.loads(self._path.read_bytes()), dict):
                return values
        return {}

    def remember(self, **values: object) -> None:
        with suppress(OSError):
            make_private(self._path.parent)
            self._path.write_text(json.dumps(self.recall() | values))
