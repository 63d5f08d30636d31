"""What the move line suggests."""

from contextlib import suppress
from difflib import get_close_matches
from pathlib import Path

from engines.catalog import GAMES
from engines.formats.errors import StorageError
from engines.storage.folder import SavesFolder
from tui.control.actions import WORDS, Action
from tui.control.typed_line import actions_beginning
from tui.settings.values import CHOICES

_ARGUMENTS = {
    Action.GAME: tuple(GAMES),
    Action.GAMES: ("next", "previous"),
    Action.NEW: ("friend", "computer", "easy", "record", "random"),
    Action.LEVEL: ("auto",),
    Action.STATS: ("games",),
    Action.THEME: tuple(map(str, CHOICES["theme"])),
}


def completed(line: str, folder: SavesFolder) -> str | None:
    """Return the likeliest line that begins as this one does, if it is a word or its argument."""
    word, space, argument = line.partition(" ")
    action = WORDS.get(word.lower())
    if not space:
        meant = actions_beginning(word) if len(word) > 2 and not action else []
        endings = [each for each in WORDS if [WORDS[each]] == meant]
    elif action in (Action.OPEN, Action.SAVE, Action.TRAIN):
        parent = argument[: argument.rfind("/") + 1]
        endings = ["mistakes"] if action is Action.TRAIN else []
        endings += file_names(folder, parent)
    else:
        endings = list(_ARGUMENTS.get(action, ())) if action else []
    begun = argument if space else word
    return next((line + each[len(begun) :] for each in endings if each.startswith(begun)), None)


def nearest_word(word: str) -> str | None:
    """Return the known word that a misspelt one is most like, if any is close."""
    is_word = word.isalpha() and len(word) > 2
    return next(iter(get_close_matches(word[:20], WORDS, 1, 0.6)), None) if is_word else None


def file_names(saves: SavesFolder, parent: str, start: Path | None = None) -> list[str]:
    """Return the games in a typed folder, the newest first, and then its folders.

    Each name follows `parent`, which is a path from `start` or else from the saves.
    """
    with suppress(OSError, ValueError, StorageError):
        paths = saves.contents(saves.locate(parent, start) if start else saves.subfolder(parent))
        names = (f"{parent}{path.name}{'/' if path.is_dir() else ''}" for path in paths)
        return sorted(filter(str.isprintable, names), key=lambda name: name.endswith("/"))
    return []
