"""What a player can choose as the computer's level, and the words for each choice."""

import math
import re
from enum import Enum

from engines.core.game import AnyGame
from engines.core.players import Player
from engines.core.text import nearest, quoted
from engines.formats.tags import dial_of
from engines.search.levels import DEFAULT_LEVEL, LEVELS, NAMES, is_on_dial, level_at
from engines.storage.folder import SavesFolder
from tui.control.actions import RefusedError


class Unnumbered(Enum):
    """A computer opponent that is none of the numbered levels."""

    AUTO = "auto"  # Our search, at the strength that the player's rating calls for.
    OUTSIDE = "engine"  # The engine that the settings name.


Level = float | Unnumbered
AUTO, OUTSIDE = Unnumbered.AUTO, Unnumbered.OUTSIDE

LISTED: tuple[Level, ...] = (*LEVELS, AUTO)


def word_for(level: Level) -> str:
    """Return what is typed to choose a level, such as "4.5" or "auto"."""
    return level.value if isinstance(level, Unnumbered) else str(level)


def name_of(level: Level) -> str:
    """Return a level's name, such as "Keen", or "Keen to Club" for one between the two."""
    if isinstance(level, Unnumbered):
        return "Follows you"
    lower, upper = NAMES[math.floor(level)], NAMES[math.ceil(level)]
    return lower if lower == upper else f"{lower} to {upper}"


_BY_WORD: dict[str, Level] = {
    **{word_for(level): level for level in LISTED},
    **{name_of(level).lower(): level for level in LISTED},
    "easiest": 1,
    "easy": 2,
    "medium": 4,
    "hard": 6,
    "hardest": 8,
}
_STEPS = ("easier", "harder")
LEVELS_IN_WORDS = (*_BY_WORD, *_STEPS)
_AUTO_IN_MEMORY = 10  # The number that stands for auto in the saves folder's memory.


def level_named(text: str, present: float = DEFAULT_LEVEL) -> Level:
    """Return the level that a number or a word names, or raise `RefusedError`."""
    if text.lower() == "easier":
        return easier_than(present)
    if text.lower() == "harder":
        return min(math.floor(present) + 1, max(LEVELS))
    if level := numbered(text):
        return level
    if text.lower() in _BY_WORD:
        return _BY_WORD[text.lower()]
    meant = nearest(text, LEVELS_IN_WORDS) if text[:1].isalpha() else ""
    advice = meant or f"1 to {len(NAMES)}, easier, harder or auto"
    raise RefusedError(f"{quoted(text)} is not a level. Try {advice}.")


def numbered(text: str) -> float | None:
    """Return the level that a number such as "4" or "4.5" names, to the nearest hundredth."""
    if not re.fullmatch(r"[0-9](?:[.,][0-9]+)?", text):
        return None
    dial = float(text.replace(",", "."))
    return level_at(round(dial, 2)) if min(LEVELS) <= dial <= max(LEVELS) else None


def easier_than(level: float) -> int:
    """Return the next whole level down, or the lowest."""
    return max(math.ceil(level) - 1, min(LEVELS))


def listed_with(*in_use: Level | None) -> list[Level]:
    """Return the levels to choose from: the whole ones, any others that are in use, and auto."""
    return [*sorted({*LEVELS, *(level for level in in_use if isinstance(level, float))}), AUTO]


def in_words(level: Level) -> str:
    """Return a level as "level 2, Novice"."""
    return f"level {word_for(level)}, {name_of(level)}"


def is_level(word: str) -> bool:
    return word.lower() in LEVELS_IN_WORDS or numbered(word) is not None


def level_in(game: AnyGame, usual: Level) -> float:
    """Return the level of a game's computer, or else the usual. For auto it is the nearest mark."""
    levels = (player.strength for player in game.players if player.strength)
    return next(levels, DEFAULT_LEVEL if isinstance(usual, Unnumbered) else usual)


def level_of(player: Player) -> Level | None:
    """Return the level that seats a player like this one, or None for a person."""
    if dial_of(player):
        return AUTO
    return player.strength or (OUTSIDE if player.is_computer else None)


def last_level(folder: SavesFolder) -> Level:
    """Return the level that the player last chose."""
    level = folder.memory.recall().get("level")
    if level == _AUTO_IN_MEMORY:
        return AUTO
    return level if isinstance(level, int | float) and is_on_dial(level) else DEFAULT_LEVEL


def remember_level(folder: SavesFolder, level: Level) -> None:
    folder.memory.remember(level=_AUTO_IN_MEMORY if level is AUTO else level)
