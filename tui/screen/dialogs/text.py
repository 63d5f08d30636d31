"""Asking for a line of text."""

from textual.app import ComposeResult
from textual.widgets import Input

from tui.control.prompts import TEXT, TextPrompt
from tui.screen.dialogs.base import Dialog
from tui.screen.fields import field, label


class TextDialog(Dialog):
    """Shows one field, and stays open until its text will do."""

    def __init__(self, prompt: TextPrompt) -> None:
        super().__init__(prompt.title, "Enter accepts, Esc cancels")
        self._prompt = prompt
        self._field = field(prompt.text)

    def contents(self) -> ComposeResult:
        yield self._field
        yield label(self._prompt.note, "note")
        yield label(classes="complaint")

    def complain(self, message: str) -> None:
        super().complain(message)
        self.add_class("refused")

    def entries(self) -> dict[str, str]:
        return {TEXT: self._field.value}

    def on_input_submitted(self, event: Input.Submitted) -> None:
        self.submit(lambda: self._prompt.parse(event.value.strip()))
