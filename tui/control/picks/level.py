"""The list of the computer's levels."""

from collections.abc import Callable
from functools import partial

from engines.core.game import AnyGame
from engines.core.text import matcher
from engines.search.levels import NAMES
from tui.control.actions import require
from tui.control.prompts import Answer, Pick, Row


class LevelPick(Pick):
    """Lists the levels by number and name, starting at the one in use."""

    placeholder = "Type a number or a name"
    verb = "sets it"
    has_previews = False

    def __init__(self, game: AnyGame, usual: int, set_level: Callable[[str], None]) -> None:
        super().__init__()
        self._in_use = next((each.strength for each in game.players if each.strength), usual)
        self._set_level = set_level
        self.narrow("")

    @property
    def title(self) -> str:
        return "The computer's level"

    @property
    def count(self) -> int:
        return len(self._shown)

    def row(self, place: int) -> Row:
        level = self._shown[place]
        return Row(f"{level}  {NAMES[level]}", "now" if level == self._in_use else "")

    def narrow(self, typed: str) -> None:
        fits = matcher(typed)
        self._shown = [level for level, name in NAMES.items() if fits(f"{level} {name}")]
        self.place = 0 if typed else self._shown.index(self._in_use)

    def choose(self, typed: str) -> Answer:
        require(self._shown, "No level fits.")
        return partial(self._set_level, str(self._shown[self.place]))

    def in_words(self) -> str:
        """Return the list for plain mode."""
        levels = ", ".join(f"{level} {name}" for level, name in NAMES.items())
        return f"{levels}.\nIt is now {self._in_use}. Type level and a number to change it."
