"""The settings in force."""

from pathlib import Path

from tui.keys import Keymap
from tui.look import Look
from tui.settings import file
from tui.settings.values import Settings
from tui.terminal.abilities import Abilities


class Preferences:
    def __init__(self, path: Path, abilities: Abilities) -> None:
        self.path = path
        self.abilities = abilities
        self._written, self.warnings = file.read(path)
        self._adopt(self._written)

    def change(self, settings: Settings) -> None:
        """They take effect even if they cannot be written."""
        self._adopt(settings)
        if settings != self._written:
            file.write(self.path, self._written, settings)
            self._written = settings
            _, self.warnings = file.read(self.path)

    def _adopt(self, settings: Settings) -> None:
        self.settings = settings
        self.look = Look.of(settings, self.abilities)
        self.keymap = Keymap(settings.keys)
