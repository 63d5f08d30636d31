"""A page to read."""

from itertools import zip_longest

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.widgets import Static

from tui.control.prompts import Entry, Page
from tui.screen.dialogs.base import Dialog
from tui.screen.text_styles import KEY, STRONG

COLUMN_WIDTH = 38


class PageDialog(Dialog):
    """Shows a page's sections in columns if it has any, and else its text."""

    def __init__(self, page: Page) -> None:
        super().__init__(page.title, "Esc closes")
        self._page = page

    def contents(self) -> ComposeResult:
        columns = 2 if self.app.size.width >= 2 * COLUMN_WIDTH + 4 else 1
        rows = [row for each in self._page.sections.values() for row in _rows(each, columns)]
        with VerticalScroll():
            yield Static(Text("\n").join(rows) if rows else Text(self._page.text))

    def on_key(self, event: events.Key) -> None:
        if event.key == "enter" or event.character in ("?", "q"):
            self.finish(None)


def _rows(entries: tuple[Entry, ...], columns: int) -> list[Text]:
    key_width = max(len(entry.key) for entry in entries) + 1
    words_width = max(len(entry.words) for entry in entries) + 1
    cells = [
        Text.assemble((key.ljust(key_width), KEY), (words.ljust(words_width), STRONG), meaning)
        for key, words, meaning in entries
    ]
    height = -(-len(cells) // columns)
    return [
        Text.assemble(left, " " * (COLUMN_WIDTH - len(left) if right else 0), right)
        for left, right in zip_longest(cells[:height], cells[height:], fillvalue=Text())
    ]
