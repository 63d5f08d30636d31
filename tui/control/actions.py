"""The one list of actions, for the keys, the help, the palette, the move line and plain mode.

`handlers` names what does each, and each mode lists those that it allows.
"""

from enum import Enum


class Action(Enum):
    """Something that a player can ask for. Its name in lower case is the word to type."""

    UNDO = "Take back a move"
    REDO = "Play it again"
    BACK = "One move back"
    NEXT = "One move on"
    FIRST = "To the start"
    LAST = "To the end"
    GOTO = "To move N", "N"
    VARIATION = "Next variation"
    PROMOTE = "Make the main line"
    DELETE = "Delete variation"
    COMMENT = "Comment on a move", "[TEXT]"
    REPLAY = "Replay, or pause"
    PAUSE = "Stop, start clocks"
    NEW = "New game", "[HOW]"
    REMATCH = "Swap sides, again"
    PLAY = "Play on from here", "[LEVEL]"
    HOST = "Open a table", "[HOW]"
    JOIN = "Sit at a table", "[TABLE]"
    WATCH = "Watch a table", "[TABLE]"
    SAVE = "Save", "[NAME]"
    OPEN = "Open a game", "[FILE]"
    COPY = "Copy game, position"
    GAME = "Go to a game's tab", "GAME"
    LEVEL = "Computer's level", "N"
    FLIP = "Flip the board"
    BOARD = "The board as text"
    MOVES = "Moves played, legal"
    TIP = "Show a good move"
    THREAT = "What they would do"
    ANALYSE = "Analysis on or off"
    REVIEW = "What went wrong"
    MISTAKE = "To the next mistake"
    RETRY = "Find a better move"
    DRAW = "Offer, claim a draw"
    RESIGN = "Resign"
    SETTINGS = "Settings"
    HELP = "Help"
    QUIT = "Quit"

    def __init__(self, summary: str, argument: str = "") -> None:
        self.summary = summary
        self.argument = argument  # In brackets if it may be left out.

    @property
    def word(self) -> str:
        return self.name.lower()

    @property
    def usage(self) -> str:
        """The word with its argument, such as `goto N`."""
        return f"{self.word} {self.argument}".rstrip()

    @property
    def needs_argument(self) -> bool:
        return self.argument[:1] not in ("", "[")


ACTIONS = {action.word: action for action in Action}


class RefusedError(Exception):
    """An action cannot be done now. The message tells the player why."""


def require(condition: object, refusal: str) -> None:
    """Raise `RefusedError` with a message, unless a condition holds."""
    if not condition:
        raise RefusedError(refusal)
