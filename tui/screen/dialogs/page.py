"""A page to read."""

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.widgets import Static

from tui.control.prompts import Page
from tui.screen.boards import presenter_for
from tui.screen.boards.view import BoardView
from tui.screen.dialogs.base import ReadingDialog, scroll_area
from tui.screen.fields import label
from tui.screen.theme import Theme

_LEAST_WIDTH_FOR_DIAGRAM = 70


class PageDialog(ReadingDialog):
    """Shows a page's text, and any diagram."""

    def __init__(self, page: Page, theme: Theme) -> None:
        super().__init__(page.title, "Arrows scroll, Esc closes")
        self._page, self._board_theme = page, theme
        self._diagram = BoardView()

    def contents(self) -> ComposeResult:
        page = self._page
        with Horizontal():
            with scroll_area():
                yield Static(Text(page.text))
            if page.diagram and self.app.size.width >= _LEAST_WIDTH_FOR_DIAGRAM:
                yield Vertical(self._diagram, label(page.diagram.caption), classes="diagram")

    def on_mount(self) -> None:
        self.query_one(VerticalScroll).anchor(self._page.opens_at_end)
        if diagram := self._page.diagram:
            self._diagram.show(presenter_for(diagram.board, self._board_theme))
