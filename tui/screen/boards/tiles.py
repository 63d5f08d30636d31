"""What a square shows, whatever it is drawn with."""

from enum import Enum
from typing import NamedTuple

from tui.screen.boards.labels import Label
from tui.screen.colours import Colour
from tui.screen.palettes import Tints

NO_SIGNS = "   "
NEVER = 1_000  # A scale that no board reaches.


class Mark(Enum):
    """Something that is pointed out on a square, with its punctuation and its meaning."""

    LEGAL = " • ", "A legal move"
    LAST_MOVE = "( )", "The last move"
    HELD = "< >", "The piece in hand"
    CAPTURE = "x x", "It can be captured"
    CHECK = "! !", "A king in check"
    TIP = "> <", "A tip or a threat"
    PREMOVE = "{ }", "Your premove"
    FLIPPED = "' '", "Just flipped"
    WINNING = "* *", "The winning line"
    DRAWN = "# #", "A study's or a reason's"

    def __init__(self, punctuation: str, meaning: str) -> None:
        self.punctuation = punctuation
        self.meaning = meaning

    def tint(self, tints: Tints) -> Colour | None:
        """Return the colour that this gives its square, if it gives one."""
        if self is Mark.DRAWN:
            return tints.green  # Unless the study names another brush.
        return tints._asdict().get(self.name.lower())

    def signs(self, *, has_punctuation: bool) -> str:
        """Return what this writes on its square. The dot of a legal move is always there."""
        return self.punctuation if has_punctuation or self is Mark.LEGAL else NO_SIGNS


class Figure(NamedTuple):
    """A piece or a disc, as it is drawn."""

    glyph: str
    colour: Colour
    shape: str  # Its name in `sprites`.
    sprite_scale: int = 2  # From this scale on, the sprite takes the place of the glyph.
    is_hole: bool = False
    has_sextants: bool = False  # Whether its sprite may use them.


class Tile(NamedTuple):
    """All that shows on one square."""

    bg: Colour
    figure: Figure | None = None
    signs: str = NO_SIGNS  # Left of the figure, in its place if there is none, and right of it.
    has_cursor: bool = False
    is_dark: bool = False  # For where colour cannot say so.
    label: Label | None = None


Tiles = list[list[Tile]]  # Row by row, as on the screen.
