"""Copying by OSC 52, with the text on show for terminals that ignore it."""

from itertools import cycle
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.widgets import Static

from engines.core.text import either
from tui.control.prompts import Page
from tui.screen.dialogs.base import ReadingDialog
from tui.screen.fields import label

_MAX_SHOWN_LENGTH = 100_000


class CopyDialog(ReadingDialog):
    """Copies one of a page's texts. With no side borders, its lines can also be selected."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("tab", "copy_next", priority=True)]

    def __init__(self, page: Page) -> None:
        others = list(page.copies)[1:]
        tab = f"Tab copies the {either(others)}, " if others else ""
        super().__init__(page.title, f"{tab}Esc closes. Shift selects")
        self._texts = cycle(page.copies.items())

    def contents(self) -> ComposeResult:
        with VerticalScroll():
            yield label()

    def on_mount(self) -> None:
        self.action_copy_next()

    def action_copy_next(self) -> None:
        what, text = next(self._texts)
        self.app.copy_to_clipboard(text)
        self.retitle(f"Copied the {what}, if your terminal allows it")
        rest = "\n(Too long to show. Save it instead.)" if len(text) > _MAX_SHOWN_LENGTH else ""
        self.query_one(Static).update(text[:_MAX_SHOWN_LENGTH] + rest)
