"""What the move line suggests."""

from difflib import get_close_matches

from engines.catalog import GAMES
from engines.storage.folder import SavesFolder
from tui.control.actions import WORDS, Action
from tui.control.commands.parsing import actions_beginning
from tui.control.files.file_names import file_names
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
