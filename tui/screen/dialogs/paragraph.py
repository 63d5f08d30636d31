"""Asking for a paragraph of text, such as a comment."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import TextArea

from tui.control.prompts import TEXT, TextPrompt
from tui.screen.dialogs.base import Dialog


class ParagraphDialog(Dialog):
    """Shows a text for editing, with the cursor at its end."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "accept", priority=True)]

    def __init__(self, prompt: TextPrompt) -> None:
        super().__init__(prompt.title, "Enter keeps it, Esc cancels")
        self._prompt = prompt
        self._area = TextArea(prompt.text, compact=True, highlight_cursor_line=False)
        self._area.cursor_blink = False

    def contents(self) -> ComposeResult:
        yield self._area

    def entries(self) -> dict[str, str]:
        return {TEXT: self._area.text}

    def on_mount(self) -> None:
        self._area.move_cursor(self._area.document.end)

    def action_accept(self) -> None:
        self.finish(self._prompt.parse(self._area.text))
