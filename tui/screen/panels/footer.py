"""The last line of the screen."""

from typing import Any, NamedTuple

from tui.control.view.state import ViewState
from tui.screen.boards.presenter import BoardPresenter
from tui.screen.lines import Line, text, width_of
from tui.screen.panels.base import Panel
from tui.screen.text_styles import KEY
from tui.settings.keys import SELECT

_ARROWS = {"Left": "←", "Right": "→", "Up": "↑", "Down": "↓"}


class _Entry(NamedTuple):
    key: str
    words: str
    line: str = ""  # What a click on it runs.

    @property
    def width(self) -> int:
        return width_of(self.drawn())

    def drawn(self) -> Line:
        """Return the key before its words. With no key, the word itself is what to type."""
        if not self.key:
            return [text(f" {self.words} ", KEY)]
        return [text(f" {self.key} ", KEY), text(f"{self.words} ")]


class Footer(Panel):
    """Lists the words that are most likely to be wanted now, with their keys, as many as fit."""

    presenter: BoardPresenter[Any]  # It knows what the arrows do.

    def lines_for(self, view: ViewState, width: int, height: int) -> list[Line]:
        words = (*(action.word for action in view.likely_actions), "help", "quit")
        entries = self._first_keys(view)
        has_key = {entry.line for entry in entries}
        entries += [_Entry(_keys(view, word), word, word) for word in words if word not in has_key]
        excess = sum(each.width for each in entries) - width
        while len(entries) > 1 and excess > 0:
            excess -= entries.pop(max(len(entries) - 3, 0)).width  # Help and quitting go last.
        line: Line = []
        for entry in entries:
            if entry.line:
                self.link_to(width_of(line), 0, entry.width, entry.line)
            line += entry.drawn()
        return [line]

    def _first_keys(self, view: ViewState) -> list[_Entry]:
        """Return the keys that have no word: those that step, and Enter and Esc."""
        entries = []
        if view.on_enter:
            entries.append(_Entry(_keys(view, SELECT), view.on_enter.label, view.on_enter.line))
        if view.on_escape:
            entries.append(_Entry("Esc", view.on_escape.label, view.on_escape.line))
        elif self.presenter.arrows_step and view.move_list.moves:
            entries.append(_Entry(_keys(view, "left", "right"), "step"))
            if view.board.shows_cursor:
                entries.append(_Entry(_keys(view, SELECT), "cursor"))
        elif view.is_looking_back:
            entries.append(_Entry(_keys(view, "back", "next"), "step"))
        if view.place_in_file:
            entries.append(_Entry(_keys(view, "games-next"), "next game", "games next"))
        return [entry for entry in entries if entry.key]


def _keys(view: ViewState, *jobs: str) -> str:
    labels = map(view.keymap.label, jobs)
    return "".join(_ARROWS.get(label, label.replace("Ctrl+", "^")) for label in labels)
