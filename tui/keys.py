"""Which key does what on the game screen."""

from textual import events

from tui.control.actions import ACTIONS

CURSOR_STEPS = {
    **dict.fromkeys(("left", "h"), (-1, 0)),
    **dict.fromkeys(("down", "j"), (0, 1)),
    **dict.fromkeys(("up", "k"), (0, -1)),
    **dict.fromkeys(("right", "l"), (1, 0)),
}
TAB_STEPS = {"tab": 1, "shift+tab": -1}
ACTIVATE = ("enter", " ")
MOVE_LINE = "/"
WORDS = {key: action.word for action in ACTIONS.values() for key in action.keys}

BOARD_KEYS = {
    "Arrows, hjkl": "Move the cursor. In Connect Four, 1 to 9 drop a disc",
    "Enter, Space": "Drop, place, pick up or put down",
    "/": "Type moves (Nf3, g1f3, d3, 4) and commands. Esc closes",
    "Tab, Shift+Tab": "Next and previous game. Paste a game to open it",
}


def key_of(event: events.Key) -> str:
    """A key as the tables write it: the character if it types one, else its name."""
    return event.character if event.is_printable and event.character else event.key


def key_name(key: str) -> str:
    return key if len(key) == 1 else key.capitalize()
