"""The banner that announces the end of a game."""

from rich.cells import cell_len
from rich.style import Style

from tui.control.view.state import ViewState
from tui.screen.lines import Line, fitted, text
from tui.screen.panels.base import Panel
from tui.screen.text_styles import ACCENT, BAD, GOOD

BANNER_ROWS = 4


class Banner(Panel):
    """Shows the result from the player's side."""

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
        ]


def _centred(words: str, width: int) -> str:
    return fitted(" " * ((width - cell_len(words)) // 2) + words, width)
