"""A page to read."""

from itertools import zip_longest

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.widgets import Static

from tui.control.prompts import HelpLine, Page
from tui.screen.boards import presenter_for
from tui.screen.boards.tiles import Mark
from tui.screen.boards.view import BoardView
from tui.screen.colours import ink_on, style
from tui.screen.dialogs.base import Dialog
from tui.screen.fields import label
from tui.screen.text_styles import FAINT, KEY, STRONG
from tui.screen.theme import Theme

_COLUMN_WIDTH, _MAX_COLUMNS = 38, 4
_MEANING_COLUMN = 16
_FRAME_WIDTH = 4  # The border, the padding on the left, and the scroll bar.
_LEAST_WIDTH_FOR_DIAGRAM = 70


class PageDialog(Dialog):
    """Shows a page's sections in as many columns as fit, or else its text and any diagram."""

    def __init__(self, page: Page, theme: Theme) -> None:
        super().__init__(page.title, "Arrows scroll, Esc closes")
        self._page, self._board_theme = page, theme
        self._diagram = BoardView()

    def contents(self) -> ComposeResult:
        page = self._page
        with Horizontal():
            with VerticalScroll():
                yield Static(self._columns() if page.sections else Text(page.text))
            if page.diagram and self.app.size.width >= _LEAST_WIDTH_FOR_DIAGRAM:
                yield Vertical(self._diagram, label(page.diagram.caption), classes="diagram")

    def on_mount(self) -> None:
        self.query_one(VerticalScroll).styles.max_height = self.app.size.height - 2
        if diagram := self._page.diagram:
            self._diagram.show(presenter_for(diagram.board, self._board_theme))

    def on_key(self, event: events.Key) -> None:
        if event.key in ("enter", "f1") or event.character in ("?", "q"):
            self.finish(None)

    def _columns(self) -> Text:
        """Lay the sections out in order, each in the column that is shortest so far."""
        count = min(max((self.app.size.width - _FRAME_WIDTH) // _COLUMN_WIDTH, 1), _MAX_COLUMNS)
        self._frame.styles.width = count * _COLUMN_WIDTH + _FRAME_WIDTH
        sections = {title: _entries(entries) for title, entries in self._page.sections.items()}
        columns: list[list[Text]] = [[] for _ in range(count)]
        for title, rows in (sections | {"Marks": _legend(self._board_theme)}).items():
            heading = Text.assemble((title, STRONG), (" ".ljust(35 - len(title), "─"), FAINT))
            min(columns, key=len).extend((heading, *rows, Text()))
        lines = [
            Text.assemble(*(cell + " " * (_COLUMN_WIDTH - len(cell)) for cell in cells[:-1]))
            + cells[-1]
            for cells in zip_longest(*columns, fillvalue=Text())
        ]
        return Text("\n").join(lines[:-1])


def _entries(entries: tuple[HelpLine, ...]) -> list[Text]:
    key_width = max(len(entry.key) for entry in entries) + 1
    words_width = max(_MEANING_COLUMN - key_width, *(len(entry.words) + 1 for entry in entries))
    return [
        Text.assemble((key.ljust(key_width), KEY), (words.ljust(words_width), STRONG), meaning)
        for key, words, meaning in entries
    ]


def _legend(theme: Theme) -> list[Text]:
    """Return the marks as this theme shows them, each beside its meaning."""
    tints = theme.palette.tints
    samples = [("[ ]", tints.cursor, "The cursor")]
    for mark in Mark:
        signs, tint = mark.signs(has_punctuation=theme.has_punctuation), mark.tint(tints)
        if signs.strip() or tint is not None:
            plain = theme.palette.wood.squares[1]
            samples.append((signs, plain if tint is None else tint, mark.meaning))
    if theme.is_line_art:
        return [Text(f"{signs.replace('•', '*')} {meaning}") for signs, _, meaning in samples]
    return [
        Text.assemble((signs, style(ink_on(bg), bg)), f" {says}") for signs, bg, says in samples
    ]
