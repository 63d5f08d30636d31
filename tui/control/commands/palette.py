"""The list of actions that the command palette offers."""

from collections.abc import Callable
from functools import partial

from engines.core.text import matcher
from tui.control.actions import Action, require
from tui.control.prompts import Answer, Pick, Row
from tui.settings.keys import Keymap


class ActionPick(Pick):
    """Lists the actions, with those that begin as typed first."""

    title = "Commands"
    verb = "runs"
    has_previews = False

    def __init__(self, keymap: Keymap, run: Callable[[Action], None]) -> None:
        super().__init__()
        self._shown = list(Action)
        self._keymap, self._run = keymap, run

    @property
    def count(self) -> int:
        return len(self._shown)

    def row(self, place: int) -> Row:
        action = self._shown[place]
        return Row(action.word, self._keymap.label(action.word), action.summary)

    def narrow(self, typed: str) -> None:
        fits, begun = matcher(typed), typed.strip().lower()
        found = [action for action in Action if fits(action.word + action.summary)]
        self._shown = sorted(found, key=lambda action: not action.word.startswith(begun))
        self.place = 0

    def choose(self, typed: str) -> Answer:
        require(self._shown, "No command fits.")
        return partial(self._run, self._shown[self.place])
