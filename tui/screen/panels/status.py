"""The status line, and the prompt that it leaves for the empty move line."""

from rich.cells import cell_len
from rich.segment import Segment
from textual.geometry import Size

from engines.core.text import one_line
from tui.control.actions import Action
from tui.control.view.state import Message, Reminder, ViewState
from tui.screen.lines import Line, text, wrapped
from tui.screen.panels.base import Panel
from tui.screen.text_styles import ACCENT, ALARM, BAD, FAINT, PLAIN
from tui.settings.keys import SELECT

_USUAL_PROMPT = "Type a move, or a word such as undo, level or help."
_SHORT_PROMPT = "Type a move, or help."
_PROMPT_AT_THE_END = "Type a word, such as new or help."
_REVIEWING = Reminder("", Action.REVIEW, "again to stop it")
_PROMPT_MARGIN = 5
_MOST_ROWS = 3


class StatusLine(Panel):
    """Holds one message, about what has just happened. A long one grows over the pane."""

    def __init__(self) -> None:
        super().__init__()
        self._told_at: dict[Message, object] = {}  # The position in which each was first shown.
        self._message = text("")

    def tell(self, view: ViewState, hint: str, room: Size, *, has_banner: bool) -> Segment:
        """Show the message for a view. Returns what is left to say on the empty move line.

        That is any reminders that fit there or, before the first move, the `hint` on how to move.
        """
        status, here = view.status, view.board.position
        self._told_at = {each: self._told_at.get(each, here) for each in status.notices}
        in_force = status.reminders
        if view.review and view.review.progress:  # Not for plain mode, which waits for its end.
            in_force = (*(each for each in in_force if not each.may_wait), _REVIEWING)
        reminders = " ".join(each.worded(view.keymap.how_to) for each in in_force)
        may_wait = all(each.may_wait for each in in_force)
        message = self._news(view, has_banner=has_banner)
        width = room.width - _PROMPT_MARGIN
        prompt = _prompt(_PROMPT_AT_THE_END if view.ending else _USUAL_PROMPT, width)
        if status.is_unbegun and may_wait:
            prompt = _prompt(hint.format(select=view.keymap.label(SELECT)), width)
            if not message.text:
                message = text(reminders, ACCENT)
        elif cell_len(reminders) <= width:
            if reminders:
                prompt = text(reminders, BAD if status.is_trouble else ACCENT)
        elif not (may_wait or status.refusal or status.warning):
            message = text(f"{reminders} {message.text}", BAD if status.is_trouble else PLAIN)
        self._message = message
        rows = wrapped(message.text, room.width - 2, _MOST_ROWS)
        self.styles.height = max(len(rows), room.height)
        self.show(view)
        return prompt

    def lines_for(self, view: ViewState, width: int, height: int) -> list[Line]:
        rows = wrapped(self._message.text, width - 2, height)
        lines = [[Segment(f" {row}", self._message.style)] for row in rows]
        return [[]] * (height - len(rows)) + lines

    def _news(self, view: ViewState, *, has_banner: bool) -> Segment:
        """Return the refusal, or else the notices, or else the last move with any notice left."""
        status = view.status
        if status.warning:
            refusal = status.refusal.text if status.refusal else ""
            return text(f"{refusal} {status.warning}".strip(), ALARM)
        if status.refusal:
            return text(status.refusal.text, BAD)
        told = [notice.text for notice in self._told_at]
        is_fresh = any(
            position is view.board.position and not notice.is_aside
            for notice, position in self._told_at.items()
        )
        if not (is_fresh or status.is_unbegun):
            told.insert(0, status.situation)
        on_banner = view.ending.sentence if view.ending and has_banner else ""
        return text(one_line(" ".join(told).replace(on_banner, "")))


def _prompt(words: str, width: int) -> Segment:
    return text(words if cell_len(words) <= width else _SHORT_PROMPT, FAINT)
