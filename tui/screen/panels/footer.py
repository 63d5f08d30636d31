"""The last line of the screen."""

from typing import NamedTuple

from tui.control.view_state import ViewState
from tui.screen.lines import Line, text, width_of
from tui.screen.panels.base import Panel
from tui.screen.text_styles import KEY
from tui.settings.keys import SELECT, TYPE, USUAL_KEYS

_LABELS = {"replay": "Pause", "play": "Play on", "mistake": "Next mistake", "variation": "Better"}
_ARROWS = {"Left": "←", "Right": "→", "Up": "↑", "Down": "↓"}


class _Entry(NamedTuple):
    key: str
    label: str
    line: str = ""  # What a click on it runs.


class Footer(Panel):
    """Lists the keys that are most likely to be wanted now, as many as fit."""

    def lines_for(self, view: ViewState, width: int, height: int) -> list[Line]:
        jobs = (*(action.word for action in view.likely_actions), TYPE, "help", "quit")
        entries = [*_step_keys(view), *(_entry(view, job) for job in jobs)]
        if view.on_enter:
            entries.insert(0, _Entry(view.keymap.label(SELECT), "Next puzzle", view.on_enter.word))
        if view.board.setup:
            entries = _editor_keys(view)
        entries = [entry for entry in entries if entry.key]
        while len(entries) > 1 and sum(len(each.key + each.label) + 3 for each in entries) > width:
            del entries[max(len(entries) - 4, 0)]  # Typing, help and quitting go last.
        line: Line = []
        for key, label, job in entries:
            if job:
                self.link_to(width_of(line), 0, len(key + label) + 2 + bool(label), job)
            line += [text(f" {key} ", KEY), text(label and f"{label} ")]
        return [line]


def _entry(view: ViewState, job: str) -> _Entry:
    if not (view.keymap.label(job) or USUAL_KEYS[job]):
        return _Entry(view.keymap.label(TYPE) + job, "", job)
    return _Entry(view.keymap.label(job), _LABELS.get(job, job.capitalize()), job)


def _step_keys(view: ViewState) -> list[_Entry]:
    """Return the keys that step through the game, if it is being looked through."""

    def keys(*jobs: str) -> str:
        return "".join(_ARROWS.get(key, key) for key in map(view.keymap.label, jobs))

    arrows = _Entry(keys("left", "right"), "Step")
    games = [_Entry(keys("games-next"), "Next game", "games next")] if view.place_in_file else []
    if view.is_stepping:
        return [
            arrows,
            *games,
            _Entry(keys(SELECT), "Cursor"),
            _Entry(keys("up", "down"), "Variation"),
        ]
    if not view.board.shows_cursor and (view.ending or view.is_looking_back):
        return [arrows, *games]
    return [_Entry(keys("back", "next"), "Step"), *games] if view.is_looking_back else games


def _editor_keys(view: ViewState) -> list[_Entry]:
    uses = [
        _Entry("g", "Play", "play"),
        *(_entry(view, job) for job in ("analyse", "copy", "undo")),
    ]
    return [*uses, _Entry("Esc", "Leave", "edit"), _entry(view, TYPE), _entry(view, "help")]
