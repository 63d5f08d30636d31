"""Asking for a paragraph of text, such as a comment."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import TextArea

from tui.control.prompts import TEXT, TextPrompt
from tui.screen.dialogs.base import Dialog, scroll_area
from tui.screen.fields import label

_READING, _EDITING = "Arrows scroll, Enter edits, Esc closes", "Enter keeps it, Esc cancels"


class ParagraphDialog(Dialog):
    """Shows anything that there is to read, and then the text for editing."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "accept", priority=True)]

    def __init__(self, prompt: TextPrompt) -> None:
        super().__init__(prompt.title, _READING if prompt.to_read else _EDITING)
        self._prompt = prompt
        self._area = TextArea(prompt.text, compact=True, highlight_cursor_line=False)
        self._area.cursor_blink = False
        self._reader = scroll_area(label(prompt.to_read))
        self._area.display = not prompt.to_read

    def contents(self) -> ComposeResult:
        if self._prompt.to_read:
            yield self._reader
        yield self._area

    def entries(self) -> dict[str, str]:
        return {TEXT: self._area.text}

    def on_mount(self) -> None:
        self._area.move_cursor(self._area.document.end)
        self.set_focus(self._area if self._area.display else self._reader)

    def action_accept(self) -> None:
        if self._area.display:
            self.finish(self._prompt.parse(self._area.text))
        else:
            self._reader.display, self._area.display = False, True
            self.guide_with(_EDITING)
            self.set_focus(self._area)
