"""What the coach says of a move or a threat, written on its square or over its column."""

from typing import NamedTuple, Self

from tui.control.view.state import MoveValue, Standing
from tui.screen.colours import Colour, ink_on, style
from tui.screen.lines import Cell
from tui.screen.text_styles import CHOSEN, STRONG
from tui.screen.theme import Theme

_WIDTH = 3


class Label(NamedTuple):
    """A short text on a patch of colour. The best move's has stars, and fills its square."""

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
        if self.is_best:
            starred = (f"*{self.text}*", f"{self.text}*", self.text)
            text = next(each for each in starred if len(each) <= len(row)).center(len(row))
            ink = CHOSEN
        else:
            text = (self.text if len(self.text) <= len(row) else self.in_short).center(_WIDTH)
            _, ink = row[0]
        if self.colour is not None:
            ink = style(ink_on(self.colour), self.colour) + STRONG
        left = (len(row) - len(text)) // 2
        row[left : left + len(text)] = [(letter, ink) for letter in text]
