"""The one table of actions, for the keys, the help, the palette, the move line and plain mode."""

from collections.abc import Callable
from typing import NamedTuple

HowTo = Callable[[str], str]  # How a frontend asks for an action: "Press d", or "Type draw".


class Action(NamedTuple):
    word: str  # As it is typed, and the name of the method that does it.
    keys: tuple[str, ...]
    help: str
    argument: str = ""  # In brackets if it may be left out.

    @property
    def usage(self) -> str:
        return f"{self.word} {self.argument}".rstrip()

    @property
    def needs_argument(self) -> bool:
        return self.argument[:1] not in ("", "[")


ACTIONS = {
    action.word: action
    for action in (
        Action("undo", ("u",), "Take back a move"),
        Action("redo", ("r",), "Play it again"),
        Action("back", (",",), "One move back"),
        Action("next", (".",), "One move on"),
        Action("first", ("home",), "To the start"),
        Action("last", ("end",), "To the end"),
        Action("goto", (), "To move N", "N"),
        Action("variation", ("v",), "Next variation"),
        Action("promote", (), "Make the main line"),
        Action("delete", (), "Delete variation"),
        Action("comment", ("c",), "Comment on a move", "[TEXT]"),
        Action("replay", ("p",), "Replay, or pause"),
        Action("pause", ("b",), "Stop, start clocks"),
        Action("new", ("n",), "New game", "[HOW]"),
        Action("rematch", ("R",), "Swap sides, again"),
        Action("play", ("P",), "Play on from here", "[LEVEL]"),
        Action("host", (), "Open a table", "[HOW]"),
        Action("join", (), "Sit at a table", "[TABLE]"),
        Action("watch", (), "Watch a table", "[TABLE]"),
        Action("save", ("s",), "Save", "[NAME]"),
        Action("open", ("o",), "Open a game", "[FILE]"),
        Action("copy", ("y",), "Copy game, position"),
        Action("game", (), "Go to a game's tab", "GAME"),
        Action("level", (), "Computer's level", "N"),
        Action("flip", ("f",), "Flip the board"),
        Action("board", (), "The board as text"),
        Action("moves", (), "Moves played, legal"),
        Action("tip", ("t",), "Show a good move"),
        Action("threat", (), "What they would do"),
        Action("analyse", ("a",), "Analysis on or off"),
        Action("review", ("w",), "What went wrong"),
        Action("mistake", ("m",), "To the next mistake"),
        Action("retry", ("T",), "Find a better move"),
        Action("draw", ("d",), "Offer, claim a draw"),
        Action("resign", ("x",), "Resign"),
        Action("settings", (), "Settings"),
        Action("help", ("?",), "Help"),
        Action("quit", ("q",), "Quit"),
    )
}


class RefusedError(Exception):
    """An action cannot be done now. The message tells the player why."""
