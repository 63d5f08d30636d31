"""The settings in force."""

from collections.abc import Collection
from dataclasses import replace
from pathlib import Path

from tui.settings import file
from tui.settings.keys import Keymap
from tui.settings.values import NAMES, Settings


class Preferences:
    """Holds the settings that a file gave, and writes changes back to it."""

    def __init__(self, path: Path, names: Collection[str] = NAMES) -> None:
        """`names` are the settings that the player may have. The others keep their defaults."""
        self.path, self.names = path, names
        written, self.warnings = file.read(path)
        self._written = self._adopt(written)

    def change(self, settings: Settings) -> None:
        """Put settings in force, and write them. They take effect even if the writing fails."""
        settings = self._adopt(settings)
        if settings != self._written:
            file.write(self.path, self._written, settings)
            self._written = settings
            _, self.warnings = file.read(self.path)

    def _adopt(self, settings: Settings) -> Settings:
        closed = {name: getattr(Settings(), name) for name in NAMES if name not in self.names}
        self.settings = replace(settings, **closed)
        self.keymap = Keymap(settings.keys)
        return self.settings
