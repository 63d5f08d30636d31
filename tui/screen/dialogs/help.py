"""The help, whose essentials come a page before the rest."""

from itertools import zip_longest
from typing import ClassVar

from rich.table import Table
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Static

from tui.control.prompts import HelpLine, Page
from tui.screen.boards.tiles import Mark
from tui.screen.colours import ink_on, style
from tui.screen.dialogs.base import ReadingDialog, scroll_area
from tui.screen.text_styles import FAINT, KEY, STRONG
from tui.screen.theme import Theme

_COLUMN_WIDTH, _MAX_COLUMNS = 38, 4
_MEANING_COLUMN = 16
_FRAME_WIDTH = 4  # The border, the padding on the left, and the scroll bar.


class HelpDialog(ReadingDialog):
    """Shows a page's essentials and, a key further on, its sections in as many columns as fit."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("pagedown,down,right,space", "show_all", priority=True)
    ]

    def __init__(self, page: Page, theme: Theme) -> None:
        super().__init__(page.title, "Down shows every word, Esc closes")
        self._page, self._board_theme = page, theme
        self._shows_all = False

    def contents(self) -> ComposeResult:
        with scroll_area():
            yield Static(_essentials(self._page.essentials), classes="essentials")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return not (action == "show_all" and self._shows_all)  # Then those keys scroll.

    def action_show_all(self) -> None:
        self._shows_all = True
        self.guide_with("Arrows scroll, Esc closes")
        self.query_one(Static).remove_class("essentials").update(self._columns())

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


def _essentials(entries: tuple[HelpLine, ...]) -> Table:
    table = Table.grid(padding=(0, 2))
    for key, words, meaning in entries:
        table.add_row(Text(words, STRONG), Text(key, KEY), Text(meaning))
    return table


def _entries(entries: tuple[HelpLine, ...]) -> list[Text]:
    key_width = max(len(entry.key) + bool(entry.key) for entry in entries)
    words_width = max(
        _MEANING_COLUMN - key_width, *(len(entry.words) + bool(entry.words) for entry in entries)
    )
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
