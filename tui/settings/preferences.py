"""The settings in force."""

from pathlib import Path

from tui.settings import file
from tui.settings.keys import Keymap
from tui.settings.values import Settings


class Preferences:
    """Holds the settings that a file gave, and writes changes back to it."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._written, self.warnings = file.read(path)
        self._adopt(self._written)

    def change(self, settings: Settings) -> None:
        """Put settings in force, and write them. They take effect even if the writing fails."""
        self._adopt(settings)
        if settings != self._written:
            file.write(self.path, self._written, settings)
            self._written = settings
            _, self.warnings = file.read(self.path)

    def _adopt(self, settings: Settings) -> None:
        self.settings = settings
        self.keymap = Keymap(settings.keys)
