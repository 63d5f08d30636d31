"""The last line of the screen."""

from tui.control.view_state import ViewState
from tui.screen.lines import Line, text, width_of
from tui.screen.panels.base import Panel
from tui.screen.text_styles import KEY
from tui.settings.keys import TYPE

_LABELS = {"replay": "Pause", "play": "Play on", "mistake": "Next mistake", "variation": "Better"}


class Footer(Panel):
    """Lists the keys that are most likely to be wanted now, as many as fit."""

    def lines_for(self, view: ViewState, width: int, height: int) -> list[Line]:
        jobs = (*(action.word for action in view.likely_actions), TYPE, "help", "quit")
        entries = [
            (job, f" {key} ", f"{_LABELS.get(job, job.capitalize())} ")
            for job in jobs
            if (key := view.keymap.label(job))
        ]
        while len(entries) > 1 and sum(len(key + label) for _, key, label in entries) > width:
            del entries[max(len(entries) - 4, 0)]  # Typing, help and quitting go last.
        line: Line = []
        for job, key, label in entries:
            self.link_to(width_of(line), 0, len(key + label), job)
            line += [text(key, KEY), text(label)]
        return [line]
