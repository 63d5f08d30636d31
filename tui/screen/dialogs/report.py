"""A player's progress: for each game, its figures beside a graph of the rating."""

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import Sparkline, Static

from engines.core.text import counted
from tui.control.prompts import Report, Section
from tui.screen.dialogs.base import ReadingDialog, scroll_area
from tui.screen.fields import label
from tui.screen.text_styles import FAINT, STRONG

_LEAST_GAMES_FOR_GRAPH = 5
_WIDEST_BAR = 2


class ReportDialog(ReadingDialog):
    """Shows a `Report`. Enter goes on to the list of games."""

    def __init__(self, report: Report) -> None:
        further = "Enter lists your games, " if report.list_games else ""
        super().__init__(report.title, f"{further}Esc closes")
        self._report = report

    def contents(self) -> ComposeResult:
        with scroll_area():
            for section in self._report.sections:
                with Horizontal():
                    yield Static(_figures(section), classes="figures")
                    if course := section.course:
                        yield Vertical(*_graph(course), label(_span(course)), classes="graph")
            yield label(self._report.note, "scale")

    def on_key(self, event: events.Key) -> None:
        if event.key == "enter":
            event.stop()  # Or it would go on to choose from the list.
            self.finish(self._report.list_games)


def _figures(section: Section) -> Text:
    lines = [Text(section.heading, STRONG), *map(Text, section.lines)]
    if section.table:
        names = [name.removeprefix("level ") for name in section.table]
        columns = [
            (name, *map(str, row)) for name, row in zip(names, section.table.values(), strict=True)
        ]
        for at, caption in enumerate(("Level", "Won", "Drawn", "Lost")):
            cells = (column[at].rjust(max(map(len, column)) + 2) for column in columns)
            lines.append(
                Text.assemble((caption.ljust(5), FAINT), ("".join(cells), "" if at else FAINT))
            )
    return Text("\n").join(lines)


def _graph(course: tuple[float, ...]) -> list[Sparkline]:
    """Return a graph that grows with the games, once there are enough to show a trend."""
    if len(course) - 1 < _LEAST_GAMES_FOR_GRAPH:
        return []
    graph = Sparkline(course)
    graph.styles.max_width = _WIDEST_BAR * len(course)
    return [graph]


def _span(course: tuple[float, ...]) -> str:
    return f"{course[0]:.1f} to {course[-1]:.1f} over {counted(len(course) - 1, 'game')}"
