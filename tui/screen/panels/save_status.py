"""The right-hand end of the top row."""

from tui.control.view.state import ViewState
from tui.screen.lines import Line, text, width_of
from tui.screen.panels.base import Panel
from tui.screen.text_styles import BAD, FAINT, KEY


class SaveStatus(Panel):
    """Fills the row of the tabs, and says at its end whether the game is on disk."""

    def lines_for(self, view: ViewState, width: int, height: int) -> list[Line]:
        line = [text("NOT SAVED ", BAD) if view.status.warning else text("saved ", FAINT)]
        if view.is_partial:
            line.insert(0, text("PARTIAL GAME  ", BAD))
        badge = view.badge or view.place_in_file
        if badge and len(badge) + 2 < width - width_of(line):
            line.insert(0, text(f"{badge}  "))
        key = view.keymap.label("next-game")
        advice = [text(f" {key}", KEY), text(" changes game ", FAINT)]
        if not key or width_of([*advice, *line]) >= width:
            advice = []
        return [[*advice, text(" " * (width - width_of([*advice, *line]))), *line]]
