"""How boards are drawn: what the player chose, as far as the terminal can show it."""

from typing import NamedTuple, Self

from tui.screen.palettes import PALETTE_16, PALETTES_256, PALETTES_TRUECOLOR, Palette
from tui.settings.values import Settings, Value
from tui.terminal.capabilities import TRUECOLOR, Capabilities


class Theme(NamedTuple):
    """The settings for boards, with each "auto" decided."""

    palette: Palette
    has_colour: bool
    is_ascii: bool
    pieces: str
    marks_legal_moves: bool
    has_punctuation: bool  # Whether marks are also written around the pieces.
    is_animated: bool

    @classmethod
    def of(cls, settings: Settings, capabilities: Capabilities) -> Self:
        has_colour = capabilities.colours > 0 and settings.theme != "lines"
        is_line_art = capabilities.is_ascii or not has_colour
        # Without colour, a dark background makes Black's solid symbols look white.
        needs_letters = capabilities.is_ascii or (is_line_art and settings.pieces != "symbols")
        takes_sextants = settings.pieces == "auto" and capabilities.has_sextants
        pieces = "sextants" if takes_sextants else settings.pieces
        palettes = PALETTES_TRUECOLOR if capabilities.colours == TRUECOLOR else PALETTES_256
        is_poor = capabilities.colours <= 16
        return cls(
            PALETTE_16 if is_poor else palettes.get(settings.theme, palettes["classic"]),
            has_colour,
            capabilities.is_ascii,
            "letters" if needs_letters else pieces,
            settings.legal_moves,
            is_line_art or _decided(settings.punctuation, if_auto=is_poor),
            _decided(settings.animations, if_auto=not capabilities.is_remote),
        )

    @property
    def is_line_art(self) -> bool:
        """Whether boards are drawn in lines, for want of colour or of block characters."""
        return self.is_ascii or not self.has_colour

    @property
    def discs(self) -> str:
        """The two sides' glyphs."""
        if not (self.has_colour or self.is_ascii):
            return "●○"
        return "XO" if self.pieces == "letters" else "●●"


def _decided(value: Value, *, if_auto: bool) -> bool:
    return if_auto if value == "auto" else bool(value)
