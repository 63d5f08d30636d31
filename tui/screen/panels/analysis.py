"""The panel of the analysis."""

from typing import NamedTuple

from rich.style import Style

from tui.control.view.state import BestLine, Standing, ViewState
from tui.screen.lines import Line, fitted, rule, text, width_of
from tui.screen.panels.base import Panel
from tui.screen.text_styles import ACCENT, BAD, CHOSEN, FAINT, GOOD, KEY, STRONG

# Only a win is filled, so that it differs in more than its hue.
_PROVED = {Standing.WIN: GOOD + CHOSEN, Standing.DRAW: KEY, Standing.LOSS: BAD}


class AnalysisHeights(NamedTuple):
    """The heights at which the panel has more to show."""

    least: int = 0
    most: int = 0  # With the bar, in a game whose values are not on the board.


def heights_for(view: ViewState) -> AnalysisHeights:
    if not view.analysis or (view.ending and view.analysis.first_sides_chances is None):
        return AnalysisHeights()
    count = view.board.game_type.evaluation.best_lines
    return AnalysisHeights(1 + max(count, 1), 2 + count)


class AnalysisPanel(Panel):
    """Shows the best lines, under a bar of the two sides' chances."""

    def lines_for(self, view: ViewState, width: int, height: int) -> list[Line]:
        analysis = view.analysis
        if not analysis or analysis.first_sides_chances is None:
            return [rule("Analysis", width)]
        lines = [rule(f"Analysis, {analysis.progress}", width)]
        if height > heights_for(view).least:
            filled = round(analysis.first_sides_chances * (width - 4))
            first, second = view.board.game_type.side_names
            lines.append([text(f"{first[0]} {'█' * filled:░<{width - 4}} {second[0]}", ACCENT)])
        value_width = max(len(each.value) for each in analysis.best_lines)
        for place, each in enumerate(analysis.best_lines):
            lines.append(_line(each, FAINT if place else STRONG, value_width, width))
        return lines


def _line(line: BestLine, style: Style, value_width: int, width: int) -> Line:
    value = text(f" {line.value:>{value_width}} ", _PROVED.get(line.standing, style))
    return [value, text(fitted(f" {line.moves}", width - width_of([value])), style)]
