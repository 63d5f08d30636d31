"""A page of text to read."""

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.widgets import Static

from tui.dialogs.base import Dialog


class PageDialog(Dialog[None]):
    guide = "Esc closes"

    def __init__(self, heading: str, text: str = "") -> None:
        super().__init__()
        self.heading = heading
        self._text = text

    def page(self) -> Text:
        return Text(self._text)

    def contents(self) -> ComposeResult:
        with VerticalScroll():
            yield Static(self.page())

    def on_key(self, event: events.Key) -> None:
        if event.key == "enter" or event.character in ("?", "q"):
            self.finish(None)
