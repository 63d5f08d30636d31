"""What the panels share."""

from textual.message import Message

from tui.control.view.state import ViewState
from tui.screen.lines import Line, Lines


class Panel(Lines):
    """Draws a part of the `ViewState`, and posts a message when something in it is clicked."""

    class Asked(Message):
        """A line to run, as if it had been typed."""

        def __init__(self, line: str) -> None:
            super().__init__()
            self.line = line

    _view: ViewState | None = None

    def show(self, view: ViewState) -> None:
        self._view = view
        self.redraw()

    def draw(self, width: int, height: int) -> list[Line]:
        return self.lines_for(self._view, width, height) if self._view else []

    def lines_for(self, view: ViewState, width: int, height: int) -> list[Line]:
        """Return the panel's lines for a view."""
        raise NotImplementedError

    def link_to(self, x: int, y: int, width: int, line: str) -> None:
        """Make a click on a stretch of the panel run a line."""
        self.link(x, y, width, lambda: self.post_message(self.Asked(line)))
