"""The command palette. Textual's own searches in the background, so it would miss a quick Enter."""

from engines.text import matcher
from tui.control.actions import ACTIONS
from tui.dialogs.browser import Browser, Row
from tui.settings.preferences import Preferences

_ACTIONS = [action for action in ACTIONS.values() if not action.needs_argument]


class CommandPalette(Browser[str]):
    heading = "Commands"
    guide = "Arrows choose, Enter runs, Esc cancels"

    def __init__(self, preferences: Preferences) -> None:
        super().__init__(preferences.look)
        self._keymap = preferences.keymap
        self.narrow("")

    def row(self, item: int) -> Row:
        action = _ACTIONS[item]
        return Row(action.word, self._keymap.label(action.word), action.help)

    def game_at(self, item: int) -> None:
        return None

    def narrow(self, typed: str) -> None:
        fits = matcher(typed)
        found = [item for item, action in enumerate(_ACTIONS) if fits(action.word + action.help)]
        self.shown = sorted(found, key=lambda item: not _ACTIONS[item].word.startswith(typed))
        self.place = 0

    def choose(self, item: int | None, typed: str) -> None:
        if item is not None:
            self.finish(_ACTIONS[item].word)
