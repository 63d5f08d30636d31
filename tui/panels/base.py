"""What the panels share."""

from textual.message import Message

from tui.control.controller import Controller
from tui.lines import Lines
from tui.settings.preferences import Preferences


class Panel(Lines):
    """Lines that show some of the controller's state, and ask for actions when clicked."""

    class Asked(Message):
        """A line to run, as if it had been typed."""

        def __init__(self, line: str) -> None:
            super().__init__()
            self.line = line

    def __init__(self, controller: Controller, preferences: Preferences) -> None:
        super().__init__()
        self.preferences = preferences
        self.controller = controller

    def link_to(self, x: int, y: int, width: int, line: str) -> None:
        self.link(x, y, width, lambda: self.post_message(self.Asked(line)))
