"""Colours and text styles.

Text uses the terminal's own colours, so it suits light and dark backgrounds and costs few bytes.
Boards bring their own, as numbers in the xterm palette of 256.
"""

from typing import NamedTuple

from rich.style import Style

PLAIN = Style.null()
STRONG = Style(bold=True)
FAINT = Style(dim=True)
CHOSEN = Style(reverse=True, bold=True)
KEY = Style(color="cyan", bold=True)
GOOD = Style(color="green", bold=True)
BAD = Style(color="red", bold=True)
ALARM = Style(color="bright_white", bgcolor="red", bold=True)


class Palette(NamedTuple):
    """A pair is for the two sides, or for dark and light squares."""

    rack: int = 25
    hole: int = 17
    counters: tuple[int, int] = (160, 220)
    counter_marks: tuple[int, int] = (231, 16)
    baize: tuple[int, int] = (65, 71)
    baize_moved: int = 143
    discs: tuple[int, int] = (16, 231)
    disc_marks: tuple[int, int] = (250, 238)
    wood: tuple[int, int] = (94, 137)
    wood_moved: tuple[int, int] = (64, 106)
    men: tuple[int, int] = (231, 16)
    held: int = 30
    check: int = 167
    cursor: int = 68
    on_light: int = 16
    on_dark: int = 231


PALETTE = Palette()
