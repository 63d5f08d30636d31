"""What a square shows, whatever it is drawn with."""

from typing import NamedTuple

from rich.color import Color
from rich.style import Style

NO_MARKS = "   "


class Figure(NamedTuple):
    glyph: str  # The piece itself where it is small, and a mark on it where it is a disc.
    shape: str
    ink: int
    mark_ink: int
    is_hollow: bool = False  # A hole in the board rather than a piece.


class Tile(NamedTuple):
    """All that shows on one square."""

    ground: int
    ink: int  # For marks on the ground.
    figure: Figure | None = None
    marks: str = NO_MARKS  # Left of the figure, in its place if there is none, and right of it.
    has_cursor: bool = False
    is_dark: bool = False  # For where the ground's colour cannot say so.


Tiles = list[list[Tile]]  # Row by row, as on the screen.


def style(ink: int | None, ground: int | None) -> Style:
    colours = (None if number is None else Color.from_ansi(number) for number in (ink, ground))
    return Style.from_color(*colours)
