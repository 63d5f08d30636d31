"""Copying by OSC 52, with the text on show for terminals that ignore it."""

from textual import events
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.widgets import Static

from tui.dialogs.base import Dialog
from tui.fields import label

_LONGEST_SHOWN = 100_000


class CopyDialog(Dialog[None]):
    """It has no side borders, so that selecting its lines takes nothing but the text."""

    guide = "g game, p position, Esc closes. Or select the text, holding Shift"

    def __init__(self, game: str, position: str) -> None:
        super().__init__()
        self._texts = {"g": ("game", game), "p": ("position", position)}

    def contents(self) -> ComposeResult:
        with VerticalScroll():
            yield label()

    def on_mount(self) -> None:
        self._copy("g")

    def on_key(self, event: events.Key) -> None:
        if event.key in self._texts:
            self._copy(event.key)
        elif event.key in ("enter", "y", "q"):
            self.finish(None)

    def _copy(self, key: str) -> None:
        what, text = self._texts[key]
        self.app.copy_to_clipboard(text)
        self.retitle(f"Copied the {what}, if your terminal allows it")
        rest = "\n(Too long to show. Save it instead.)" if len(text) > _LONGEST_SHOWN else ""
        self.query_one(Static).update(text[:_LONGEST_SHOWN] + rest)
