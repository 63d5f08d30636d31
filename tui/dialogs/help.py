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
        board_keys = [
            Text.assemble((f"{keys:<17} ", look.KEY), job)
            for keys, job in (
                (self._cursor_keys(), "Move the cursor"),
                (self._keys_for(SELECT), "Pick up, put down"),
                ("1 to 9", "Drop in a column"),
                (self._keys_for(*TAB_STEPS), "Change game"),
            )
        ]
        typing = Text.assemble(
            (f"{self._keys_for(TYPE):<4} ", look.KEY),
            "Type a move (Nf3, d3, 4) or a word below. Paste a game to open it",
        )
        entries = [
            Text.assemble(
                (f"{self._keymap.label(action.word):<4} ", look.KEY),
                (f"{action.usage.replace('[', '').replace(']', ''):<13}", look.STRONG),
                action.help,
            )
            for action in ACTIONS.values()
        ]
        return Text("\n").join([*self._in_columns(board_keys), typing, *self._in_columns(entries)])

    def _in_columns(self, entries: list[Text]) -> list[Text]:
        rows = -(-len(entries) // (2 if self.app.size.width >= 2 * COLUMN + 4 else 1))
        return [
            Text.assemble(left, " " * (COLUMN - len(left) if right else 0), right)
            for left, right in zip_longest(entries[:rows], entries[rows:], fillvalue=Text())
        ]

    def _keys_for(self, *jobs: str) -> str:
        return ", ".join(key_name(key) for job in jobs for key in self._keymap.keys_for(job))

    def _cursor_keys(self) -> str:
        keys = [key for job in CURSOR_STEPS for key in self._keymap.keys_for(job)]
        names = ["Arrows"] if set(CURSOR_STEPS) <= set(keys) else []
        names += [key_name(key) for key in keys if key[1:] and not (names and key in CURSOR_STEPS)]
        return ", ".join(filter(None, (*names, "".join(key for key in keys if not key[1:]))))
