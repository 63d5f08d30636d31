"""The panel of a review."""

from typing import NamedTuple

from rich.cells import cell_len
from rich.segment import Segment

from engines.core.annotations import Verdict
from tui.control.view.state import Faults, MoveFinding, ReviewState, ViewState
from tui.screen.lines import Line, fitted, rule, text, wrapped
from tui.screen.panels.base import Panel
from tui.screen.text_styles import ACCENT, BAD, CHOSEN, STRONG

_LEAST_ROWS = 5  # The title, two for the move in view, and one for each player.
_GRAPH_HEIGHTS = (2, 3, 4)  # With the row of signs under it.
_SERIOUS = {Verdict.BLUNDER, Verdict.MISTAKE}
_EIGHTHS = " ▁▂▃▄▅▆▇█"


class ReviewHeights(NamedTuple):
    """The heights at which the panel has more to show."""

    least: int = 0
    with_graph: tuple[int, ...] = ()
    most: int = 0  # Each player's totals may then have two rows.


def heights_for(view: ViewState) -> ReviewHeights:
    if not view.review:
        return ReviewHeights()
    with_graph = tuple(_LEAST_ROWS + rows for rows in _GRAPH_HEIGHTS)
    return ReviewHeights(_LEAST_ROWS, with_graph, with_graph[-1] + 2)


class ReviewPanel(Panel):
    """Shows the game's course, what the move in view did to it, and each player's faults."""

    def lines_for(self, view: ViewState, width: int, height: int) -> list[Line]:
        if not (review := view.review):
            return []
        spare = min(height - _LEAST_ROWS, _GRAPH_HEIGHTS[-1])
        advice = wrapped(review.finding.advice, width, 1 + spare) or [""]
        graph_rows = spare - len(advice[1:])  # A long reason borrows from the graph.
        title = review.measure
        if review.progress:
            title = "Reviewing {} of {}".format(*review.progress)
        return [
            rule(title, width),
            *(_graph(review, width, graph_rows - 1) if graph_rows > 1 else ()),
            _swing(review.finding),
            *([text(row)] for row in advice),
            *_totals(view, review, width, is_roomy=height >= heights_for(view).most),
        ]


def _swing(finding: MoveFinding) -> Line:
    is_bad = finding.verdict in _SERIOUS
    verdict = "" if finding.verdict is Verdict.OK else finding.verdict.capitalize()
    return [text(f"{finding.swing}  ", STRONG), text(verdict, BAD if is_bad else ACCENT)]


def _totals(view: ViewState, review: ReviewState, width: int, *, is_roomy: bool) -> list[Line]:
    """Return each player's faults in words or, where those do not fit, as the list marks them."""
    players = [(view.players[side].name, review.faults[side]) for side in view.board.seating]
    whole = (f"{name}: {_figures(each.in_words, each)}" for name, each in players)
    if all(cell_len(row) <= width for row in whole):
        return [_named(name, _figures(each.in_words, each), width) for name, each in players]
    if is_roomy and all(len(each.in_words) <= width for _, each in players):
        pairs = ((_named(name, each.lost, width), [text(each.in_words)]) for name, each in players)
        return [line for pair in pairs for line in pair]
    return [_named(name, _figures(each.in_marks, each), width) for name, each in players]


def _figures(counts: str, faults: Faults) -> str:
    return f"{counts}, {faults.lost}" if faults.lost else counts


def _named(name: str, figures: str, width: int) -> Line:
    """Return figures after a name. It is the name that is cut short, if anything is."""
    shown = fitted(name, max(width - cell_len(figures) - 2, 2)).rstrip()
    return [text(f"{shown}: ", STRONG), text(figures)]


def _graph(review: ReviewState, width: int, height: int) -> list[Line]:
    """Return a column for each stretch of the game, over a row that marks mistakes and the move."""
    count = len(review.moves)
    if count <= width:  # Each move then gets the same number of columns.
        width = width - width % count if count else 0
    columns, signs, eighths = [], [], 0
    for x in range(width):
        start = x * count // width
        stretch = range(start, max((x + 1) * count // width, start + 1))
        judged = [found for index in stretch if (found := review.moves[index])]
        if judged:
            eighths = max(round(judged[-1].share * 8 * height), 1)
        is_first_column = x == 0 or (x - 1) * count // width != start
        verdicts = {found.verdict for found in judged} if is_first_column else set()
        columns.append(eighths)
        signs.append(_sign(verdicts, is_here=is_first_column and review.current in stretch))
    rows = (
        "".join(_EIGHTHS[min(max(column - 8 * row, 0), 8)] for column in columns)
        for row in reversed(range(height))
    )
    return [*([text(row, ACCENT)] for row in rows), signs]


def _sign(verdicts: set[Verdict], *, is_here: bool) -> Segment:
    if is_here:
        return text("^", CHOSEN)
    return text("?" if verdicts & _SERIOUS else " ", BAD)
