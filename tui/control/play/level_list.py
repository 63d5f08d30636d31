"""The list of the computer's levels."""

from collections.abc import Callable
from functools import partial

from engines.core.game import AnyGame
from engines.core.text import matcher
from tui.control.actions import require
from tui.control.new_game.levels import (
    LISTED,
    Level,
    level_of,
    listed_with,
    name_of,
    numbered,
    word_for,
)
from tui.control.prompts import Answer, Pick, Row


class LevelPick(Pick):
    """Lists the levels by number and name, starting at the one in use."""

    placeholder = "Type a number or a name"
    verb = "sets it"
    has_previews = False
    is_small = True

    def __init__(self, game: AnyGame, usual: Level, set_level: Callable[[str], None]) -> None:
        super().__init__()
        levels = (level_of(each) for each in game.players if each.strength)
        self._in_use = next(levels, None) or usual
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
        return Row(_label(level, "  "), "now" if level == self._in_use else "")

    def narrow(self, typed: str) -> None:
        fits = matcher(typed)
        self._shown = [level for level in listed_with(self._in_use) if fits(_label(level))]
        if level := numbered(typed.strip()):
            self._shown = [level]
        self.place = 0 if typed else self._shown.index(self._in_use)

    def choose(self, typed: str) -> Answer:
        require(self._shown, "No level fits.")
        return partial(self._set_level, word_for(self._shown[self.place]))

    def in_words(self) -> str:
        """Return the list for plain mode."""
        levels, now = ", ".join(map(_label, LISTED)), word_for(self._in_use)
        return f"{levels}.\nIt is now {now}. Type level and a number to change it."


def _label(level: Level, gap: str = " ") -> str:
    return word_for(level) + gap + name_of(level)
