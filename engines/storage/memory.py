"""What the app remembers between runs, apart from games and settings.

Most of it only saves a step, such as the last tab and the recent files. But the editor's drafts and
half-filled forms are a player's own work. They outlive a killed app, but perhaps not a power cut.
"""

import json
import os
from contextlib import suppress
from pathlib import Path

from engines.storage.paths import make_private


class Memory:
    """Named values in one JSON file. A write that fails leaves the old ones, and says nothing."""

    def __init__(self, path: Path) -> None:
        self._path = path

    def recall(self) -> dict[str, object]:
        """Return every value, or none if the file cannot be read."""
        with suppress(OSError, ValueError, RecursionError):
            if isinstance(values := json.loads(self._path.read_bytes()), dict):
                return values
        return {}

    def remember(self, **values: object) -> None:
        """Store some values, and keep the others."""
        # Not `atomic_write`, since a key in the editor must not wait for the disk to sync.
        new = self._path.with_suffix(f".{os.getpid()}")
        with suppress(OSError):
            make_private(self._path.parent)
            try:
                new.write_text(json.dumps(self.recall() | values))
                new.replace(self._path)
            finally:
                new.unlink(missing_ok=True)
