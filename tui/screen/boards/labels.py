"""What the coach says of a move or a threat, written on its square or over its column."""

from typing import NamedTuple, Self

from tui.control.view.state import MoveValue, Standing
from tui.screen.colours import Colour, ink_on, style
from tui.screen.lines import Cell
from tui.screen.text_styles import CHOSEN, STRONG
from tui.screen.theme import Theme

_WIDTH = 3


class Label(NamedTuple):
    """A value on a patch of its standing's colour. The best is starred, and fills its room."""

    text: str
    colour: Colour | None
    is_best: bool
    in_short: str = ""  # For a square that has no room for the text.

    @classmethod
    def of(cls, value: MoveValue, theme: Theme) -> Self:
        is_plain = value.standing is Standing.UNPROVED and not value.is_best
        colour = theme.palette.standings._asdict()[value.standing]
        return cls(value.text, colour if theme.has_colour and not is_plain else None, value.is_best)

    def write(self, row: list[Cell]) -> None:
        """Put this in the middle of a row of cells. With no colour, it takes the row's own."""
        text = self.text if len(self.text) <= len(row) else self.in_short
        text, ink = text.center(_WIDTH), row[0][1]
        if self.is_best:
            starred = (f"*{self.text}*", f"{self.text}*", self.text)
            text, ink = next(s for s in starred if len(s) <= len(row)).center(len(row)), CHOSEN
        if self.colour is not None:
            ink = style(ink_on(self.colour), self.colour) + STRONG
        left = (len(row) - len(text)) // 2
        row[left : left + len(text)] = [(letter, ink) for letter in text]
