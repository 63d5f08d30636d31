"""Copying by OSC 52, with the text on show for terminals that ignore it."""

from textual import events
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.widgets import Static

from tui.control.prompts import Page
from tui.screen.dialogs.base import Dialog
from tui.screen.fields import label

_MAX_SHOWN_LENGTH = 100_000


class CopyDialog(Dialog):
    """Copies one of a page's texts. With no side borders, its lines can also be selected."""

    def __init__(self, page: Page) -> None:
        keys = "".join(f"{name[0]} {name}, " for name in page.copies)
        super().__init__(page.title, f"{keys}Esc closes. Or select the text, holding Shift")
        self._texts = {name[0]: (name, text) for name, text in page.copies.items()}

    def contents(self) -> ComposeResult:
        with VerticalScroll():
            yield label()

    def on_mount(self) -> None:
        self._copy(next(iter(self._texts)))

    def on_key(self, event: events.Key) -> None:
        if event.key in self._texts:
            self._copy(event.key)
        elif event.key in ("enter", "y", "q"):
            self.finish(None)

    def _copy(self, key: str) -> None:
        what, text = self._texts[key]
        self.app.copy_to_clipboard(text)
        self.retitle(f"Copied the {what}, if your terminal allows it")
        rest = "\n(Too long to show. Save it instead.)" if len(text) > _MAX_SHOWN_LENGTH else ""
        self.query_one(Static).update(text[:_MAX_SHOWN_LENGTH] + rest)
