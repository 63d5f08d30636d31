"""The lines that say what game this is."""

from tui.control.view.state import ViewState
from tui.screen.lines import Line, text, wrapped
from tui.screen.panels.base import Panel
from tui.screen.text_styles import FAINT

_ROWS_FOR_A_FACT = 2


class FactsPanel(Panel):
    """Shows the opening, the event and the like, in as many rows as the move list can spare."""

    def rows_for(self, view: ViewState, width: int) -> int:
        """Return how many rows the panel would fill, with the empty one on top."""
        return len(_rows(view.facts, width, 1 + _ROWS_FOR_A_FACT * len(view.facts)))

    def lines_for(self, view: ViewState, width: int, height: int) -> list[Line]:
        return [[text(row, FAINT)] for row in _rows(view.facts, width, height)]


def _rows(facts: tuple[str, ...], width: int, room: int) -> list[str]:
    """Give each fact a row, and a second if it needs one. Any spare row goes on top."""
    rows: list[str] = []
    for place, fact in enumerate(facts[:room], 1):
        spare = room - len(rows) - len(facts[place:room])
        rows += wrapped(fact, width, min(spare, _ROWS_FOR_A_FACT))
    return ["", *rows] if len(rows) < room else rows
