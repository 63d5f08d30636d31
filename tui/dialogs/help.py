"""The keys and commands, on one screen."""

from itertools import zip_longest

from rich.text import Text

from tui import look
from tui.control.actions import ACTIONS
from tui.dialogs.page import PageDialog
from tui.keys import CURSOR_STEPS, SELECT, TAB_STEPS, TYPE, Keymap, key_name

COLUMN = 38


class HelpDialog(PageDialog):
    def __init__(self, keymap: Keymap) -> None:
        super().__init__("Help")
        self._keymap = keymap

    def page(self) -> Text:
        board_keys = {
            "Move the cursor. In Connect Four, 1 to 9 drop a disc": self._cursor_keys(),
            "Drop, place, pick up or put down": self._keys_for(SELECT),
            "Type moves (Nf3, g1f3, d3, 4) and commands. Esc closes": self._keys_for(TYPE),
            "Next and previous game. Paste a game to open it": self._keys_for(*TAB_STEPS),
        }
        lines = [Text.assemble((f"{keys:<15} ", look.KEY), job) for job, keys in board_keys.items()]
        advice = f"Press the key, or type the word after {self._keymap.label(TYPE)}"
        lines.append(Text(advice, look.FAINT))
        entries = [
            Text.assemble(
                (f"{self._keymap.label(action.word):<4} ", look.KEY),
                (f"{action.usage.replace('[', '').replace(']', ''):<13}", look.STRONG),
                action.help,
            )
            for action in ACTIONS.values()
        ]
        rows = -(-len(entries) // (2 if self.app.size.width >= 2 * COLUMN + 4 else 1))
        for left, right in zip_longest(entries[:rows], entries[rows:], fillvalue=Text()):
            lines.append(Text.assemble(left, " " * (COLUMN - len(left) if right else 0), right))
        return Text("\n").join(lines)

    def _keys_for(self, *jobs: str) -> str:
        return ", ".join(key_name(key) for job in jobs for key in self._keymap.keys_for(job))

    def _cursor_keys(self) -> str:
        keys = [key for job in CURSOR_STEPS for key in self._keymap.keys_for(job)]
        names = ["Arrows"] if set(CURSOR_STEPS) <= set(keys) else []
        names += [key_name(key) for key in keys if key[1:] and not (names and key in CURSOR_STEPS)]
        return ", ".join(filter(None, (*names, "".join(key for key in keys if not key[1:]))))
