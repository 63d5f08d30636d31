"""A tab: one kind of game, with the stack of modes that decides what can be done to it."""

from engines.core.game import AnyGame
from tui.control.actions import Action
from tui.control.context import Context
from tui.control.new_game.levels import Level
from tui.control.tab.document import Document
from tui.control.tab.messages import Messages
from tui.control.tab.modes.base import Mode


class Tab:
    """Holds a document and a stack of modes.

    The lowest mode is for the tab's own game. One above it, such as a puzzle, takes over a while.
    """

    def __init__(self, context: Context, game_name: str, level: Level) -> None:
        self.context = context
        self.messages = Messages()
        self.document = Document(context.folder, game_name, level, self.messages)
        self._modes: list[Mode] = []

    @property
    def game(self) -> AnyGame:
        """The game that the tab holds and saves. Its mode may show another."""
        return self.document.game

    @property
    def mode(self) -> Mode:
        """The mode in charge."""
        return self._modes[-1]

    @property
    def lowest_mode(self) -> Mode:
        return self._modes[0]

    def push(self, mode: Mode) -> None:
        """Put a mode in charge, until it is over or is popped."""
        self.mode.drop_premove()
        self._modes.append(mode)

    def pop(self) -> None:
        """End the mode in charge, and go back to the one beneath it."""
        self._modes.pop().close(for_good=True)

    def end_modes(self) -> None:
        while self._modes:
            self.pop()

    def begin_in(self, mode: Mode) -> None:
        """End every mode, and put another at the bottom."""
        self.end_modes()
        self._modes.append(mode)

    def hand_over(self, action: Action) -> None:
        """End the mode in charge, and so on down the stack, while it hands an action over."""
        if action not in self.mode.handed_over:
            return
        if following := self.mode.hand_over(action):
            self.begin_in(following)
        else:
            self.pop()
            self.hand_over(action)

    def settle(self) -> None:
        """Let the mode in charge react to a change, and end any mode that has had its time."""
        self.mode.follow()
        following = self.lowest_mode.successor()
        while self._modes[1:] and (following or self.mode.is_over):
            self.pop()
        if following:
            self._modes[0] = following

    def close(self) -> None:
        """Let go of all that the modes hold, until the app is next opened."""
        for mode in reversed(self._modes):
            mode.close(for_good=False)
