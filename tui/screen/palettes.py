"""The colours of the boards, for each theme and each kind of terminal.

Squares keep to the middle of the range of lightness, so that black and white pieces both show on
them. Each tint is lighter or darker than the squares, so that it shows without its hue.
"""

from typing import NamedTuple

from tui.screen.colours import Colour, Pair


class Surface(NamedTuple):
    """The colours of a board of squares."""

    squares: Pair  # Dark and light.
    border: Colour
    pieces: Pair  # By side.


class Rack(NamedTuple):
    """The colours of an upright board with holes."""

    body: Colour
    hole: Colour
    lit: Colour  # Around the last disc.
    discs: Pair  # By side.
    dimmed: Pair  # For the discs that are not part of the winning line.


class Tints(NamedTuple):
    """The colours that mark a square."""

    last_move: Colour = 143
    tip: Colour = 213
    check: Colour = 124
    held: Colour = 24
    capture: Colour = 210
    premove: Colour = 55
    cursor: Colour = 68
    # A study's brushes.
    green: Colour = 22
    red: Colour = 124
    yellow: Colour = 178
    blue: Colour = 75


class Standings(NamedTuple):
    """The colours behind the values of analysis. The better the result, the lighter."""

    win: Colour = 157
    draw: Colour = 179
    loss: Colour = 88
    unproved: Colour = 117  # Only the best estimate has it.


class Palette(NamedTuple):
    """The colours of one theme."""

    wood: Surface
    baize: Surface
    rack: Rack
    tints: Tints = Tints()
    standings: Standings = Standings()


_WHITE_FIRST, _BLACK_FIRST = (231, 16), (16, 231)

PALETTES_256 = {
    "classic": Palette(
        Surface((95, 137), 237, _WHITE_FIRST),
        Surface((29, 35), 237, _BLACK_FIRST),
        Rack(25, 17, 75, (203, 227), (88, 136)),
    ),
    "slate": Palette(
        Surface((60, 103), 237, _WHITE_FIRST),
        Surface((30, 66), 237, _BLACK_FIRST),
        Rack(239, 233, 67, (209, 230), (94, 244)),
        Tints(last_move=108, tip=179, check=88, held=23, cursor=166),
    ),
    "stone": Palette(
        Surface((241, 245), 237, _WHITE_FIRST),
        Surface((242, 244), 237, _BLACK_FIRST),
        Rack(237, 16, 244, (203, 227), (88, 100)),
        Tints(last_move=74, tip=179, held=22, cursor=166),
    ),
}

_TRUE_TINTS = Tints("#b3a844", "#cf97e0", "#a3201a", "#2b5a6b", "#ec9886", "#5a3f94", "#4a86c5")
PALETTES_TRUECOLOR = {
    "classic": Palette(
        Surface(("#8b5e3f", "#b58a62"), "#43302a", _WHITE_FIRST),
        Surface(("#26804f", "#2d8b57"), "#43302a", _BLACK_FIRST),
        Rack("#1740a8", "#0a1a4a", "#3b7ae0", ("#ff5a4a", "#ffd83d"), ("#74303f", "#77733f")),
        _TRUE_TINTS,
    ),
    "slate": Palette(
        Surface(("#54688a", "#8094b3"), "#2b3444", _WHITE_FIRST),
        Surface(("#3a7c84", "#42868e"), "#2b3444", _BLACK_FIRST),
        Rack("#3a465c", "#171c26", "#6b84b0", ("#f5845c", "#f7efcf"), ("#70463c", "#7b7c78")),
        _TRUE_TINTS._replace(last_move="#7dba96", tip="#e0a050", held="#1f5a4f", cursor="#cf6a2a"),
    ),
    "stone": Palette(
        Surface(("#6c6862", "#96918a"), "#383532", _WHITE_FIRST),
        Surface(("#74786c", "#7e8276"), "#383532", _BLACK_FIRST),
        Rack("#403d3a", "#151413", "#85807a", ("#f2665a", "#f5dc6e"), ("#6e3530", "#7a7040")),
        _TRUE_TINTS._replace(last_move="#72b0d6", tip="#e0a050", held="#2c5a35", cursor="#cf6a2a"),
    ),
}

# Whatever shades a terminal gives its own sixteen, black and white must show on each background.
PALETTE_16 = Palette(
    Surface((8, 6), 4, (15, 0)),
    Surface((2, 2), 4, (0, 15)),
    Rack(4, 0, 6, (9, 11), (1, 3)),
    Tints(last_move=3, tip=12, check=9, held=12, capture=1, premove=12, cursor=5)._replace(
        green=2, red=1, yellow=3, blue=12
    ),
    Standings(win=10, draw=3, loss=1, unproved=14),
)
