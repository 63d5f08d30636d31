"""What a square shows, whatever it is drawn with."""

from typing import NamedTuple

from rich.color import Color
from rich.style import Style

NO_MARKS = "   "


class Figure(NamedTuple):
    """A piece or a disc, as it is drawn."""

    glyph: str  # The piece itself where it is small, and a mark on it where it is a disc.
    shape: str
    fg: int
    mark_fg: int
    is_hollow: bool = False  # A hole in the board rather than a piece.


class Tile(NamedTuple):
    """All that shows on one square."""

    bg: int
    fg: int  # For marks on an empty square.
    figure: Figure | None = None
    marks: str = NO_MARKS  # Left of the figure, in its place if there is none, and right of it.
    has_cursor: bool = False
    is_dark: bool = False  # For where colour cannot say so.


Tiles = list[list[Tile]]  # Row by row, as on the screen.


def style(fg: int | None, bg: int | None) -> Style:
    colours = (None if number is None else Color.from_ansi(number) for number in (fg, bg))
    return Style.from_color(*colours)
