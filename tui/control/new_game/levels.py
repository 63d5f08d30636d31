"""What a player can choose as the computer's level, and the words for each choice."""

from enum import Enum

from engines.core.game import AnyGame
from engines.core.players import Player
from engines.core.text import nearest, quoted
from engines.formats.tags import dial_of
from engines.search.levels import DEFAULT_LEVEL, LEVELS, NAMES
from engines.storage.folder import SavesFolder
from tui.control.actions import RefusedError


class Unnumbered(Enum):
    """A computer opponent that is none of the numbered levels."""

    AUTO = "auto"  # Our search, at the strength that the player's rating calls for.
    OUTSIDE = "engine"  # The engine that the settings name.


Level = int | Unnumbered
AUTO, OUTSIDE = Unnumbered.AUTO, Unnumbered.OUTSIDE

LEVEL_NAMES: dict[Level, str] = {level: NAMES[level] for level in LEVELS} | {AUTO: "Follows you"}
LEVEL_WORDS = {level: "auto" if level is AUTO else str(level) for level in LEVEL_NAMES}
_BY_WORD: dict[str, Level] = {
    **{word.lower(): level for level, word in (*LEVEL_WORDS.items(), *LEVEL_NAMES.items())},
    "easiest": 1,
    "easy": 2,
    "medium": 4,
    "hard": 6,
    "hardest": 8,
}
_STEPS = {"easier": -1, "harder": 1}
LEVELS_IN_WORDS = (*_BY_WORD, *_STEPS)
_AUTO_IN_MEMORY = 10


def level_named(text: str, present: int = DEFAULT_LEVEL) -> Level:
    """Return the level that a number or a word names, or raise `RefusedError`."""
    if text.lower() in _STEPS:
        return min(max(present + _STEPS[text.lower()], min(LEVELS)), max(LEVELS))
    if text.lower() in _BY_WORD:
        return _BY_WORD[text.lower()]
    advice = nearest(text, LEVELS_IN_WORDS) or f"1 to {len(NAMES)}, easier, harder or auto"
    raise RefusedError(f"{quoted(text)} is not a level. Try {advice}.")


def in_words(level: Level) -> str:
    """Return a level as "level 2, Novice"."""
    return f"level {LEVEL_WORDS[level]}, {LEVEL_NAMES[level]}"


def is_level(word: str) -> bool:
    return word.lower() in LEVELS_IN_WORDS


def level_in(game: AnyGame, usual: Level) -> int:
    """Return the whole level that is nearest to that of a game's computer, or else the usual."""
    levels = (player.strength for player in game.players if player.strength)
    return next(levels, usual if isinstance(usual, int) else DEFAULT_LEVEL)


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
    return level if type(level) is int and level in LEVELS else DEFAULT_LEVEL


def remember_level(folder: SavesFolder, level: Level) -> None:
    folder.memory.remember(level=_AUTO_IN_MEMORY if level is AUTO else level)
