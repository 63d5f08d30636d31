"""The coach's panel."""

from rich.segment import Segment

from engines.core.annotations import Verdict
from tui.control.view_state import AnalysisState, ReviewState, ViewState
from tui.screen.lines import Line, fitted, rule, text
from tui.screen.panels.base import Panel
from tui.screen.text_styles import ACCENT, BAD, CHOSEN, STRONG

GRAPH_ROWS = 3
_EIGHTHS = " ▁▂▃▄▅▆▇█"


class CoachPanel(Panel):
    """Shows the best lines of an analysis, or else the graph of a review."""

    def rows_for(self, view: ViewState) -> int:
        """Return how many rows the panel needs."""
        best_lines = view.board.game_type.evaluation.best_lines
        if _shows_analysis(view):
            return 2 + best_lines
        return 6 + GRAPH_ROWS + view.board.game_type.evaluation.has_margins if view.review else 0

    def lines_for(self, view: ViewState, width: int, height: int) -> list[Line]:
        game_type = view.board.game_type
        if view.analysis and _shows_analysis(view):
            title, *others = _analysis(view.analysis, game_type.side_names, width)
            return [title, *(others if game_type.evaluation.best_lines else others[1:])]
        return _review(view, view.review, width) if view.review else []


def _shows_analysis(view: ViewState) -> bool:
    """Whether analysis has the panel. Where its values are on the board, a review comes first."""
    return bool(view.analysis and (view.board.game_type.evaluation.best_lines or not view.review))


def _analysis(analysis: AnalysisState, side_names: tuple[str, str], width: int) -> list[Line]:
    if analysis.first_sides_chances is None:
        return [rule("Analysis", width)]
    filled, (first, second) = round(analysis.first_sides_chances * (width - 4)), side_names
    bar = f"{first[0]} {'█' * filled:░<{width - 4}} {second[0]}"
    lines = ([text(fitted(line, width))] for line in analysis.best_lines)
    return [rule(f"Analysis, {analysis.progress}", width), [text(bar, ACCENT)], *lines]


def _review(view: ViewState, review: ReviewState, width: int) -> list[Line]:
    title = f"{view.board.game_type.side_names[0]}'s chances"
    if review.progress:
        key = view.keymap.label("review") or "review"
        title = "Reviewing {}/{}, {} stops".format(*review.progress, key)
    lines = [rule(title, width), *_graph(review, width)]
    for player, faults in zip(view.players, review.faults, strict=True):
        worst, _, others = faults.partition(", ")
        name = fitted(player.name, width - len(worst) - 3).rstrip()
        lines.append([text(f"{name}: ", STRONG), text(f"{worst}," if others else worst)])
        lines.append([text(others.rjust(min(len(others) + 2, width)))])
    if all(totals := review.margins_lost):
        amounts = " and ".join(
            f"{'' if each.is_exact else '~'}{each.amount}" for each in totals if each
        )
        unit = view.board.game_type.wording.margin_unit.capitalize()
        lines.append([text(f"{unit}s lost: ", STRONG), text(amounts)])
    return lines


def _graph(review: ReviewState, width: int) -> list[Line]:
    """Return a column for each stretch of the game, over a row that marks mistakes and the move."""
    count = len(review.moves)
    width = min(width, count * (width // max(count, 1) or width))
    heights, signs, eighths = [], [], 0
    for x in range(width):
        start = x * count // width
        stretch = range(start, max((x + 1) * count // width, start + 1))
        judged = [found for index in stretch if (found := review.moves[index])]
        if judged:
            eighths = max(round(judged[-1].first_sides_chances * 8 * GRAPH_ROWS), 1)
        is_first_column = x == 0 or (x - 1) * count // width != start
        verdicts = {found.verdict for found in judged} if is_first_column else set()
        heights.append(eighths)
        signs.append(_sign(verdicts, is_here=is_first_column and review.current in stretch))
    rows = (
        "".join(_EIGHTHS[min(max(height - 8 * row, 0), 8)] for height in heights)
        for row in reversed(range(GRAPH_ROWS))
    )
    return [*([text(row, ACCENT)] for row in rows), signs]


def _sign(verdicts: set[Verdict], *, is_here: bool) -> Segment:
    is_bad = bool(verdicts & {Verdict.BLUNDER, Verdict.MISTAKE})
    return text("^", CHOSEN) if is_here else text("?" if is_bad else " ", BAD)
