"""Which keys act at once while the move line is empty. No letter does, unless a player binds it."""

from collections.abc import Mapping

Keys = tuple[str, ...]

CURSOR_STEPS = {"left": (-1, 0), "down": (0, 1), "up": (0, -1), "right": (1, 0)}
TAB_STEPS = {"next-game": 1, "previous-game": -1}
SELECT, TYPE = "select", "type"

_WORDS_WITHOUT_KEYS = (
    *("rules", "level", "rematch", "play", "pause", "draw", "resign", "flip"),
    *("replay", "variation", "promote", "delete"),
    *("comment", "mark", "details", "edit"),
    *("games", "explore", "export", "copy"),
    *("threat", "analyse", "review", "mistake", "why", "retry"),
    *("train", "solution", "skip", "stop", "stats"),
    *("host", "join", "watch", "say"),
    *("board", "moves", "settings", "theme"),
)
# Each job is the word of an action that needs no argument, or a word and its argument with a
# hyphen between them, or a job of the screen's own.
USUAL_KEYS: dict[str, Keys] = {
    **dict.fromkeys(_WORDS_WITHOUT_KEYS, ()),
    "undo": ("ctrl+u",),
    "redo": ("ctrl+r",),
    "back": (",",),
    "next": (".",),
    "first": ("home",),
    "last": ("end",),
    "new": ("ctrl+n",),
    "save": ("ctrl+s",),
    "open": ("ctrl+o",),
    "games-next": ("pagedown",),
    "games-previous": ("pageup",),
    "tip": ("ctrl+t",),
    "help": ("?", "f1"),
    "quit": ("ctrl+q",),
    "left": ("left",),
    "down": ("down",),
    "up": ("up",),
    "right": ("right",),
    SELECT: ("enter", "space"),
    TYPE: ("/",),
    "next-game": ("tab",),
    "previous-game": ("shift+tab",),
}
_NAMED_KEYS = {
    *CURSOR_STEPS,
    *("enter", "space", "tab", "shift+tab", "backspace", "insert", "delete"),
    *("home", "end", "pageup", "pagedown", "f1"),
    # The other control keys are Tab, Enter and Backspace, or quit, redraw, list and suspend.
    *(f"ctrl+{letter}" for letter in "abdefgknorstuvwxy"),
}


class Keymap:
    """The usual keys, with a player's changes. A key that is given a new job loses its old one."""

    def __init__(self, changes: Mapping[str, Keys]) -> None:
        kept = {job: keys for job, keys in USUAL_KEYS.items() if job not in changes}
        self._jobs = {key: job for job, keys in (*kept.items(), *changes.items()) for key in keys}

    def job_of(self, key: str) -> str:
        return self._jobs.get(key, "")

    def keys_for(self, job: str) -> Keys:
        return tuple(key for key, its_job in self._jobs.items() if its_job == job)

    def label(self, job: str) -> str:
        """Return the name of the first key for a job, or "" if it has none."""
        return next(map(key_name, self.keys_for(job)), "")

    def how_to(self, word: str) -> str:
        """Return how to ask for an action: "Press Ctrl+U" or "Type pause"."""
        key = self.label(word)
        return f"Press {key}" if key else f"Type {word}"


def is_assignable(key: str) -> bool:
    """Whether a key may be given a job. Digits are columns, and [ after Esc begins a sequence."""
    return key in _NAMED_KEYS or (len(key) == 1 and key.isprintable() and key not in " [123456789")


def key_name(key: str) -> str:
    """Return a key as it is shown to the player, such as "Ctrl+U"."""
    return {"pageup": "PgUp", "pagedown": "PgDn"}.get(key, key if len(key) == 1 else key.title())
