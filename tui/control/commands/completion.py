"""What the move line suggests."""

import re

from engines.catalog import GAMES
from engines.core.text import nearest
from engines.storage.folder import SavesFolder
from tui.control.actions import WORDS, Action
from tui.control.commands.parsing import actions_beginning
from tui.control.files.path_completion import file_names
from tui.settings.values import CHOICES

_ARGUMENTS = {
    Action.GAME: tuple(GAMES),
    Action.GAMES: ("next", "previous", "here"),
    Action.NEW: ("friend", "computer", "easy", "record", "random"),
    Action.LEVEL: ("auto",),
    Action.STATS: ("games",),
    Action.THEME: tuple(map(str, CHOICES["theme"])),
}
# What people type for which there is no word, and what to type instead.
_PHRASES = {
    "take ?back.*": "undo",
    "(play )?(with |against )?(a )?(friend|human)|(2|two) players?": "new friend",
    "restart|again": "new",
    "easy|easier": "level easier",
    "hard|harder": "level harder",
    "castl(e|ing).*": "O-O, or O-O-O for the queen's side",
}


def completed(line: str, folder: SavesFolder) -> str | None:
    """Return the likeliest line that begins as this one does, if it is a word or its argument."""
    word, space, argument = line.partition(" ")
    action = WORDS.get(word.lower())
    if not space:
        meant = actions_beginning(word) if len(word) > 2 and not action else []
        endings = [each for each in WORDS if [WORDS[each]] == meant]
    elif action in (Action.OPEN, Action.SAVE, Action.TRAIN, Action.EXPLORE):
        endings = ["mistakes", "repertoire", "endgames"] if action is Action.TRAIN else []
        if endings and argument.startswith("repertoire "):
            endings, argument = [], argument.removeprefix("repertoire ")
        endings += file_names(folder, argument[: argument.rfind("/") + 1])
    else:
        endings = list(_ARGUMENTS.get(action, ())) if action else []
    begun = argument if space else word
    return next((line + each[len(begun) :] for each in endings if each.startswith(begun)), None)


def line_like(line: str) -> str | None:
    """Return the line that someone may have meant who typed a phrase or misspelt a word."""
    phrase = " ".join(line.lower().split()[:4])
    meant = (known for pattern, known in _PHRASES.items() if re.fullmatch(pattern, phrase))
    return next(meant, None) or nearest(phrase.partition(" ")[0], WORDS)
