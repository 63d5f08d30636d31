"""What the player is told in words: whether the game is saved, and what has just happened."""

from rich.style import Style

from tui.control.view_state import Message, ViewState
from tui.screen.lines import Line, fitted, text, width_of, wrapped
from tui.screen.panels.base import Panel
from tui.screen.text_styles import ACCENT, ALARM, BAD, FAINT, KEY, PLAIN
from tui.settings.keys import SELECT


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


class StatusLine(Panel):
    """Tells what has just happened. Whatever still holds from before goes on the row above."""

    hint = ""  # How to move, for a game that has not begun.

    def __init__(self) -> None:
        super().__init__()
        self._told_at: dict[Message, object] = {}  # The position in which each was first shown.

    def show(self, view: ViewState) -> None:
        here = view.board.position
        self._told_at = {each: self._told_at.get(each, here) for each in view.status.notices}
        super().show(view)

    def lines_for(self, view: ViewState, width: int, height: int) -> list[Line]:
        fresh, earlier = list[str](), list[str]()
        for notice, position in self._told_at.items():
            is_fresh = position is view.board.position and not notice.is_aside
            (fresh if is_fresh else earlier).append(notice.text)
        news, news_style = self._news(view, " ".join(fresh))
        standing, standing_style = _standing(view, " ".join(earlier))
        must_remind = not (view.status.refusal or all(r.may_wait for r in view.status.reminders))
        news_height = height - 1 if view.status.warning or must_remind else height
        rows = [(row, news_style) for row in wrapped(news, width - 2, news_height)]
        if view.status.warning:
            return [[text(fitted(f" {view.status.warning}", width), ALARM)], *_lines(rows)]
        # A fault needs its room more than the last move does.
        room = height if view.status.is_trouble and not view.status.refusal else height - len(rows)
        above = [(row, standing_style) for row in wrapped(standing, width - 2, room)]
        rows = [*above, *rows][:height]
        return [[]] * (height - len(rows)) + _lines(rows)

    def _news(self, view: ViewState, notices: str) -> tuple[str, Style]:
        status, keymap = view.status, view.keymap
        if status.refusal:
            return status.refusal.text, BAD
        if status.is_unbegun and not notices:
            hint = self.hint.format(select=keymap.label(SELECT))
            return f"{status.situation} {hint}".lstrip(), PLAIN
        return notices or status.situation, PLAIN


def _standing(view: ViewState, earlier_notices: str) -> tuple[str, Style]:
    status = view.status
    reminders = " ".join(each.worded(view.keymap.how_to) for each in status.reminders)
    if status.is_trouble:
        return reminders, BAD
    return f"{earlier_notices} {reminders}".strip(), ACCENT


def _lines(rows: list[tuple[str, Style]]) -> list[Line]:
    return [[text(f" {row}", style)] for row, style in rows]
