"""What the player is told in words: whether the game is saved, and what has just happened."""

from rich.style import Style

from tui.control.view_state import ViewState
from tui.screen.lines import Line, fitted, text, width_of, wrapped
from tui.screen.panels.base import Panel
from tui.screen.text_styles import ALARM, BAD, FAINT, GOOD, PLAIN, STRONG
from tui.settings.keys import SELECT, TYPE


class SaveStatus(Panel):
    """Fills the row of the tabs, and says at its end whether the game is on disk."""

    def show(self, view: ViewState) -> None:
        tabs_width = 1 + sum(len(tab.title) + 3 for tab in view.tabs)
        self.styles.width = max(self.app.size.width - tabs_width, 0)
        super().show(view)

    def lines_for(self, view: ViewState, width: int, height: int) -> list[Line]:
        line = [text("NOT SAVED ", BAD) if view.status.warning else text("saved ", FAINT)]
        if view.is_partial:
            line.insert(0, text("PARTIAL GAME  ", BAD))
        if view.badge and len(view.badge) + 2 < width - width_of(line):
            line.insert(0, text(f"{view.badge}  "))
        return [[text(" " * (width - width_of(line))), *line]]


class StatusLine(Panel):
    """Tells the news. It has two rows, so that a warning can stay up above that."""

    hint = ""  # How to move, for a game that has not begun.

    def lines_for(self, view: ViewState, width: int, height: int) -> list[Line]:
        warning = view.status.warning
        lines = [[text(fitted(f" {warning}", width), ALARM)]] if warning else []
        room = height - len(lines)
        news, style = self._news(view)
        rows = wrapped(news, width - 2, room)
        return lines + [[]] * (room - len(rows)) + [[text(f" {row}", style)] for row in rows]

    def _news(self, view: ViewState) -> tuple[str, Style]:
        status, keymap = view.status, view.keymap
        if status.refusal:
            return status.refusal.text, BAD
        news = " ".join([*(notice.text for notice in status.notices), status.situation]).strip()
        if reminders := " ".join(each.worded(keymap.how_to) for each in status.reminders):
            if status.is_trouble:
                return f"{reminders} {news}", BAD
            return f"{news} {reminders}".strip(), STRONG
        if view.is_over:
            has_won = view.winner is not None and view.board.at_keyboard[view.winner]
            return news, GOOD if has_won else STRONG
        if status.is_unbegun and not status.notices:
            news += " " + self.hint.format(select=keymap.label(SELECT), type=keymap.label(TYPE))
        return news, PLAIN
