"""The keys and commands, on one screen."""

from itertools import zip_longest

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.widgets import Static

from tui import look
from tui.control.actions import ACTIONS
from tui.dialogs.base import Dialog
from tui.keys import BOARD_KEYS, key_name

COLUMN = 38


class HelpDialog(Dialog[None]):
    heading = "Help"
    guide = "Esc closes"

    def contents(self) -> ComposeResult:
        with VerticalScroll():
            yield Static(_page(columns=2 if self.app.size.width >= 2 * COLUMN + 4 else 1))

    def on_key(self, event: events.Key) -> None:
        if event.key in ("enter", "question_mark", "q"):
            self.finish(None)


def _page(columns: int) -> Text:
    lines = [Text.assemble((f"{keys:<16}", look.KEY), does) for keys, does in BOARD_KEYS.items()]
    lines += [Text(), Text("Press the key, or type the word after /", look.FAINT)]
    entries = [
        Text.assemble(
            (f"{key_name(action.keys[0]) if action.keys else '':<5}", look.KEY),
            (f"{action.usage.replace('[', '').replace(']', ''):<13}", look.STRONG),
            f"{action.help:<{COLUMN - 18}}",
        )
        for action in ACTIONS.values()
    ]
    rows = -(-len(entries) // columns)
    for row in zip_longest(entries[:rows], entries[rows:], fillvalue=Text()):
        lines.append(Text.assemble(*row))
    return Text("\n").join(lines)
