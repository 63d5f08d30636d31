"""A widget made of lines of styled text, which repaints only those that have changed."""

import textwrap
from collections.abc import Callable, Iterable
from itertools import groupby, islice, zip_longest

from rich.cells import cell_len, chop_cells, set_cell_size
from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.geometry import Region, Size
from textual.strip import Strip
from textual.widget import Widget

from engines.core.text import printable
from tui.screen.text_styles import FAINT, PLAIN

Line = list[Segment]
Cell = tuple[str, Style]


class Lines(Widget):
    """The base of boards and panels. A subclass says what its lines are, in `draw`."""

    ALLOW_SELECT = False

    def __init__(self) -> None:
        super().__init__()
        self._lines: list[Line] = []
        self._drawn_size = Size()
        self._links: list[tuple[Region, Callable[[], object]]] = []

    def draw(self, width: int, height: int) -> Iterable[Line]:
        """Return the lines that the widget shows now."""
        raise NotImplementedError

    def link(self, x: int, y: int, width: int, on_click: Callable[[], object]) -> None:
        """Make a stretch of a line clickable, until the next `draw`."""
        self._links.append((Region(x, y, width, 1), on_click))

    def redraw(self) -> None:
        """Draw again, and have Textual repaint the lines that have changed."""
        old, old_size = self._lines, self._drawn_size
        self._draw_at(self.size)
        if self._drawn_size != old_size:  # Even if it is hidden: Textual keeps what it painted.
            self.refresh()
            return
        width, height = old_size
        pairs = islice(zip_longest(old, self._lines, fillvalue=Line()), height)
        if changed := [Region(0, y, width, 1) for y, (was, now) in enumerate(pairs) if was != now]:
            self.refresh(*changed)

    def render_lines(self, crop: Region) -> list[Strip]:
        """Return the lines as they are. Textual's own would add borders and tints, slowly."""
        if self.size != self._drawn_size:  # The Resize message would come a frame too late.
            self._draw_at(self.size)
        return [self.render_line(y).crop(*crop.column_span) for y in crop.line_range]

    def render_line(self, y: int) -> Strip:
        line = self._lines[y] if y < len(self._lines) else []
        return Strip(line).adjust_cell_length(self._drawn_size.width, PLAIN)

    def on_click(self, event: events.Click) -> None:
        for region, on_click in self._links:
            if (offset := event.get_content_offset(self)) is not None and region.contains(*offset):
                on_click()
                return

    def _draw_at(self, size: Size) -> None:
        self._links, self._drawn_size = [], size
        self._lines = list(self.draw(*size)) if size else []


def text(words: str, style: Style = PLAIN) -> Segment:
    """Return words as a segment. They are never taken for markup or an escape sequence."""
    return Segment(printable(words), style)


def joined(cells: Iterable[Cell]) -> Line:
    """Return cells as a line, with one segment for each run of a style."""
    return [
        Segment("".join(character for character, _ in run), style)
        for style, run in groupby(cells, key=lambda cell: cell[1])
    ]


def rule(title: str, width: int) -> Line:
    """Return a horizontal line with a title in it."""
    return [text(f"─ {title} ".ljust(width, "─"), FAINT)]


def fitted(words: str, width: int) -> str:
    """Return words in exactly `width` cells: padded, or cut short with an ellipsis."""
    words = printable(words[: 4 * max(width, 0) + 1])
    if cell_len(words) > width > 0:
        return set_cell_size(words, width - 1) + "…"
    return set_cell_size(words, max(width, 0))


def wrapped(words: str, width: int, height: int) -> list[str]:
    """Return words in at most `height` rows. The last ends in an ellipsis if there were more."""
    width = max(width, 4)
    rows = [
        row
        for line in textwrap.wrap(printable(words[: 2 * width * height + 1]), width)
        for row in chop_cells(line, width)
    ]
    if len(rows) > height > 0:
        rows[height - 1 :] = [fitted(f"{rows[height - 1]} {rows[height]}".ljust(width + 1), width)]
    return rows[:height]


def width_of(line: Iterable[Segment]) -> int:
    return sum(segment.cell_length for segment in line)
