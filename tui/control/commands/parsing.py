"""What a typed line means: an action by its word, a move, or an action by the start of its word."""

from collections.abc import Callable
from typing import NamedTuple

from engines.core.text import either, quoted
from tui.control.actions import WORDS, Action, RefusedError

# Each of these is meant by any start of its word, down to the first letter.
_COMMONEST = (
    *(Action.UNDO, Action.REDO, Action.NEW, Action.SAVE),
    *(Action.OPEN, Action.QUIT, Action.TIP),
)


class Request(NamedTuple):
    """An action that a line asks for, with the rest of the line."""

    action: Action
    argument: str = ""


def request_in(line: str, is_move: Callable[[str], bool]) -> Request | None:
    """Return what a line asks for, or None if it is meant as a move.

    Raises `RefusedError` for a word that is cut too short to tell.
    """
    typed, _, argument = line.strip().partition(" ")
    if action := WORDS.get(typed.lower()):
        return Request(action, argument.strip())
    actions = actions_beginning(typed)
    if not actions or is_move(line.strip()):
        return None
    if len(actions) > 1:
        raise RefusedError(f"{quoted(typed)} could be {either([each.word for each in actions])}.")
    return Request(actions[0], argument.strip())


def actions_beginning(typed: str) -> list[Action]:
    """Return the actions that a word which has been cut short may stand for."""
    begun = typed.lower()
    actions = dict.fromkeys(WORDS[word] for word in WORDS if begun and word.startswith(begun))
    commonest = [each for each in _COMMONEST if each in actions and each.word.startswith(begun)]
    return commonest or list(actions)
