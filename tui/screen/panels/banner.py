"""The banner that announces the end of a game."""

from rich.cells import cell_len
from rich.style import Style

from tui.control.view_state import Ending, ViewState
from tui.screen.lines import Line, fitted, text, width_of
from tui.screen.panels.base import Panel
from tui.screen.text_styles import ACCENT, BAD, GOOD, KEY

ROWS = 6


class Banner(Panel):
    """Shows the result from the player's side, and the keys for what to do next."""

    def rows_for(self, view: ViewState) -> int:
        """Return how many rows the banner needs."""
        if not view.ending:
            return 0
        return ROWS if view.ending.next_actions else ROWS - 2

    def lines_for(self, view: ViewState, width: int, height: int) -> list[Line]:
        if not (ending := view.ending):
            return []
        colour = Style(color=(GOOD if ending.is_win else BAD if ending.is_loss else ACCENT).color)
        filled = colour + Style(reverse=True)
        return [
            [text("▄" * width, colour)],
            [text(_centred(ending.headline, width), filled + Style(bold=True))],
            [text(_centred(ending.reason, width), filled)],
            [text("▀" * width, colour)],
            self._next_steps(view, ending, width),
        ]

    def _next_steps(self, view: ViewState, ending: Ending, width: int) -> Line:
        steps = [
            (word, [text(f" {view.keymap.label(word) or '/'} ", KEY), text(f"{word.title()} ")])
            for word in (action.word for action in ending.next_actions)
        ]
        line = [text(" " * ((width - sum(width_of(step) for _, step in steps)) // 2))]
        for word, step in steps:
            self.link_to(width_of(line), ROWS - 2, width_of(step), word)
            line += step
        return line


def _centred(words: str, width: int) -> str:
    return fitted(" " * ((width - cell_len(words)) // 2) + words, width)
