"""Reading and editing the comment on a move."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import TextArea

from tui.dialogs.base import Dialog


class CommentDialog(Dialog[str]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "accept", priority=True)]
    guide = "Enter keeps it, Esc cancels"

    def __init__(self, heading: str, words: str) -> None:
        super().__init__()
        self.heading = heading
        self._area = TextArea(words, compact=True, highlight_cursor_line=False)
        self._area.cursor_blink = False

    def contents(self) -> ComposeResult:
        yield self._area

    def entries(self) -> list[str]:
        return [self._area.text]

    def on_mount(self) -> None:
        self._area.move_cursor(self._area.document.end)

    def action_accept(self) -> None:
        self.finish(self._area.text)
