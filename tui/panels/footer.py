"""The last line: the keys that are most likely to be wanted now."""

from engines.coach.annotation import finding_on
from engines.coach.review import Verdict
from tui import look
from tui.control import notes
from tui.control.controller import Controller
from tui.control.tab import Tab
from tui.keys import TYPE
from tui.lines import Line, text, width_of
from tui.panels.base import Panel

_LABELS = {"replay": "Pause", "play": "Play on", "mistake": "Next mistake", "variation": "Better"}


class Footer(Panel):
    def draw(self, width: int, height: int) -> list[Line]:
        controller, keymap = self.controller, self.preferences.keymap
        words = ("undo", _way_on(controller), *_middle(controller.tab), TYPE, "help", "quit")
        entries = [
            (word, f" {key} ", f"{_LABELS.get(word, word.capitalize())} ")
            for word in words
            if (key := keymap.label(word))
        ]
        while len(entries) > 1 and sum(len(key + label) for _, key, label in entries) > width:
            del entries[max(len(entries) - 4, 0)]  # Typing, help and quitting go last.
        line: Line = []
        for word, key, label in entries:
            self.link_to(width_of(line), 0, len(key + label), word)
            line += [text(key, look.KEY), text(label)]
        return [line]


def _way_on(controller: Controller) -> str:
    game, sitting = controller.game, controller.tab.sitting
    if controller.replay.is_running:
        return "replay"
    if sitting and sitting.side is not None:
        return "draw" if sitting.is_under_way else "rematch"
    if game.is_record:
        return "play"
    return "rematch" if game.outcome else "redo"


def _middle(tab: Tab) -> tuple[str, str, str]:
    game, finding = tab.game, finding_on(notes.commented(tab.game))
    if finding and finding.verdict is not Verdict.OK:
        return "mistake", "retry", "variation"
    if tab.shows_review:
        return "new", "save", "mistake"
    if game.outcome:
        return "new", "save", "review"
    if sitting := tab.live_sitting:
        return "new", "save", "open" if sitting.side is None else "resign"
    return "new", "save", "pause" if game.clock and not game.is_record else "open"
