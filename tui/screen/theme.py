"""How boards are drawn. Colours are numbers in the xterm palette, and never the only sign."""

from typing import NamedTuple, Self

from tui.settings.values import Settings
from tui.terminal.capabilities import Capabilities


class Palette(NamedTuple):
    """The colours of all boards. A pair is for the two sides, or for dark and light squares."""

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


_THEMES = {
    "slate": Palette(
        rack=60,
        hole=235,
        counters=(166, 229),
        baize=(66, 73),
        baize_moved=146,
        wood=(60, 103),
        wood_moved=(29, 72),
        held=133,
        cursor=172,
    ),
    "stone": Palette(
        rack=19,
        hole=16,
        counters=(160, 226),
        baize=(28, 34),
        baize_moved=244,
        disc_marks=(231, 16),
        wood=(242, 245),
        wood_moved=(26, 32),
        held=28,
        check=196,
        cursor=166,
    ),
}
# Whatever shades a terminal gives its own sixteen, black and white must show on each background.
_SIXTEEN = Palette(
    rack=4,
    hole=0,
    counters=(1, 11),
    counter_marks=(15, 0),
    baize=(2, 6),
    baize_moved=3,
    discs=(0, 15),
    disc_marks=(15, 0),
    wood=(8, 6),
    wood_moved=(2, 2),
    men=(15, 0),
    held=12,
    check=9,
    cursor=5,
    on_light=0,
    on_dark=15,
)


class Theme(NamedTuple):
    """How boards are drawn: what the player chose, as far as the terminal can show it."""

    palette: Palette = Palette()
    has_colour: bool = True
    is_ascii: bool = False
    pieces: str = "auto"
    marks_legal_moves: bool = True
    is_animated: bool = False

    @classmethod
    def of(cls, settings: Settings, capabilities: Capabilities) -> Self:
        has_colour = capabilities.colours > 0 and settings.theme != "lines"
        # Without colour, a dark background makes Black's solid symbols look white.
        needs_letters = capabilities.is_ascii or (settings.pieces == "auto" and not has_colour)
        is_animated = settings.animations is True or (
            settings.animations == "auto" and not capabilities.is_remote
        )
        return cls(
            _THEMES.get(settings.theme, Palette()) if capabilities.colours > 16 else _SIXTEEN,
            has_colour,
            capabilities.is_ascii,
            "letters" if needs_letters else settings.pieces,
            settings.legal_moves,
            is_animated,
        )

    @property
    def is_line_art(self) -> bool:
        """Whether boards are drawn in lines, for want of colour or of block characters."""
        return self.is_ascii or not self.has_colour

    @property
    def discs(self) -> str:
        """The two sides' glyphs."""
        return "XO" if self.is_ascii or (self.pieces == "letters" and self.has_colour) else "●○"
