"""The panel of a table's talk."""

from tui.control.view.state import SpokenLine, ViewState
from tui.screen.lines import Line, rule, text, wrapped
from tui.screen.panels.base import Panel
from tui.screen.text_styles import ACCENT, FAINT

LEAST_ROWS, MOST_ROWS = 3, 10  # One of them is the heading.


class TalkPanel(Panel):
    """Shows the last lines that were said, with the newest at the bottom."""

    def lines_for(self, view: ViewState, width: int, height: int) -> list[Line]:
        rows: list[Line] = []
        is_whole = True
        for line in reversed(view.talk.lines):
            its_rows, room = _rows(line, width, MOST_ROWS), height - 1 - len(rows)
            if len(its_rows) > room:
                rows, is_whole = rows or _rows(line, width, room), False
                break
            rows = its_rows + rows
        self.link_to(0, 0, width, "say")
        return [rule("Talk" if is_whole else "Talk: say shows all", width), *rows]


def rows_for(view: ViewState, width: int) -> int:
    """Return the height that the talk could use."""
    last_lines = view.talk.lines[-MOST_ROWS:]
    rows = sum(len(_rows(line, width, MOST_ROWS)) for line in last_lines)
    return min(rows + 1, MOST_ROWS) if rows else 0


def _rows(line: SpokenLine, width: int, height: int) -> list[Line]:
    """Return a line's rows. All but the first are indented, so that none can pass for another's."""
    rows = wrapped(f"{line.speaker}: {line.text}", width - 2, height)
    if not rows:
        return []
    name, rest = rows[0][: len(line.speaker) + 1], rows[0][len(line.speaker) + 1 :]
    first = [text(f" {name}", FAINT if line.is_own else ACCENT), text(rest)]
    return [first, *([text(f"  {row}")] for row in rows[1:])]
