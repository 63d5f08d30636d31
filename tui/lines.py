"""A widget made of lines of styled text, which repaints only those that have changed."""

import textwrap
from collections.abc import Callable, Iterable
from itertools import islice, zip_longest

from rich.cells import cell_len, chop_cells, set_cell_size
from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.geometry import Region, Size
from textual.strip import Strip
from textual.widget import Widget

from engines.text import printable
from tui.look import FAINT, PLAIN

Line = list[Segment]
Paint = Callable[[int, int, Line], object]  # Puts a line on the terminal, at a column and a row.


class Lines(Widget):
    ALLOW_SELECT = False

    def __init__(self, *, id: str | None = None) -> None:
        super().__init__(id=id)
        self._lines: list[Line] = []
        self._drawn_size = Size()
        self._links: list[tuple[Region, Callable[[], object]]] = []

    def draw(self, width: int, height: int) -> Iterable[Line]:
        """What the widget shows now."""
        raise NotImplementedError

    def link(self, x: int, y: int, width: int, on_click: Callable[[], object]) -> None:
        """While drawing, make a stretch of a line clickable."""
        self._links.append((Region(x, y, width, 1), on_click))

    def redraw(self, paint: Paint | None = None) -> None:
        """`paint` is for a widget that nothing covers. Textual's own way takes twice as long."""
        region, old = self.region, self._lines
        self._draw_at(region.size)
        pairs = islice(zip_longest(old, self._lines, fillvalue=Line()), region.height)
        if not (changed := [y for y, (was, now) in enumerate(pairs) if was != now]):
            return
        if paint and self.screen.find_widget(self).visible_region == region:
            for y in changed:
                paint(region.x, region.y + y, self._line(y, region.width))
        else:
            self.refresh(*(Region(0, y, region.width, 1) for y in changed))

    def render_lines(self, crop: Region) -> list[Strip]:
        """In place of Textual's, whose cache would miss what was painted past it."""
        size = self.region.size
        if size != self._drawn_size:  # The Resize message would come a frame too late.
            self._draw_at(size)
        return [
            Strip(self._line(y, size.width), size.width).simplify().crop(*crop.column_span)
            for y in crop.line_range
        ]

    def _draw_at(self, size: Size) -> None:
        self._links, self._drawn_size = [], size
        self._lines = list(self.draw(*size)) if size else []

    def _line(self, y: int, width: int) -> Line:
        return Segment.adjust_line_length(
            self._lines[y] if y < len(self._lines) else [], width, PLAIN
        )

    def on_click(self, event: events.Click) -> None:
        for region, on_click in self._links:
            if (offset := event.get_content_offset(self)) is not None and region.contains(*offset):
                on_click()
                return


def text(words: str, style: Style = PLAIN) -> Segment:
    """Words as they are: never markup, never an escape sequence."""
    return Segment(printable(words), style)


def rule(title: str, width: int) -> Line:
    return [text(f"─ {title} ".ljust(width, "─"), FAINT)]


def fitted(words: str, width: int) -> str:
    """Exactly `width` cells: padded, or cut short with an ellipsis."""
    words = printable(words[: 4 * max(width, 0) + 1])
    if cell_len(words) > width > 0:
        return set_cell_size(words, width - 1) + "…"
    return set_cell_size(words, max(width, 0))


def wrapped(words: str, width: int, height: int) -> list[str]:
    """At most `height` rows; the last ends in an ellipsis if there was more."""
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
