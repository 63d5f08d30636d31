"""A mode's own panel, which stands in for all the others."""

from tui.control.view.state import ViewState
from tui.screen.lines import Line, fitted, rule, text
from tui.screen.panels.base import Panel
from tui.screen.text_styles import KEY, STRONG

_KEY_WIDTH = 9


class ModePanel(Panel):
    """Shows rows of something to type and its meaning, under headings."""

    def lines_for(self, view: ViewState, width: int, height: int) -> list[Line]:
        lines: list[Line] = []
        for heading, rows in (view.panel or {}).items():
            lines += [[], rule(heading, width)]
            for key, words, is_value in rows:
                meaning = (
                    text(words, STRONG) if is_value else text(fitted(words, width - _KEY_WIDTH))
                )
                lines.append([text(fitted(key, _KEY_WIDTH), KEY), meaning])
        return lines[1:]
