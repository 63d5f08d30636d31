"""Colours, as the palettes name them."""

from functools import cache

from rich.color import Color
from rich.style import Style

Colour = int | str  # A number in the xterm palette, or "#rrggbb".
Pair = tuple[Colour, Colour]

_LEAST_LUMINANCE_FOR_BLACK = 0.15  # There, its contrast is 4:1.


@cache
def style(fg: Colour | None, bg: Colour | None, *, reverse: bool = False) -> Style:
    """Return the style for two colours. None is the terminal's own."""
    colours = (None if colour is None else _parsed(colour) for colour in (fg, bg))
    return Style.from_color(*colours) + Style(reverse=reverse or None)


@cache
def ink_on(bg: Colour) -> Colour:
    """Return black or white, whichever reads on a colour. Where both do, it is black."""
    red, green, blue = (part**2.2 for part in _parsed(bg).get_truecolor().normalized)
    is_light = 0.2126 * red + 0.7152 * green + 0.0722 * blue > _LEAST_LUMINANCE_FOR_BLACK
    if bg in range(16):
        return 0 if is_light else 15
    return 16 if is_light else 231


def _parsed(colour: Colour) -> Color:
    return Color.from_ansi(colour) if isinstance(colour, int) else Color.parse(colour)
