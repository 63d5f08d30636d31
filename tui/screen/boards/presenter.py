"""The part of a board's view that differs from game to game."""

from abc import ABC, abstractmethod
from itertools import product
from typing import ClassVar, Generic, cast

from rich.segment import Segment

from engines.core.annotations import Brush
from engines.core.board import B, Side, Square
from tui.control.view.state import BoardState, LastMove
from tui.screen.boards.labels import Label
from tui.screen.boards.tiles import NO_SIGNS, Figure, Mark, Tile
from tui.screen.colours import Colour, style
from tui.screen.text_styles import STRONG
from tui.screen.theme import Theme

Frame = dict[Square, str]  # Symbols that show for a moment in place of the board's own.
_UNDER_DRAWINGS = (None, Mark.LEGAL, Mark.LAST_MOVE, Mark.FLIPPED)  # Other marks are more urgent.


class BoardPresenter(ABC, Generic[B]):
    """Says what each square shows and what Enter means there. It asks the board for all rules."""

    hint: ClassVar[str]  # How to move, with the name of the {select} key.
    question: ClassVar[str] = "Which move?"  # When Enter could mean several.
    labels_rows: ClassVar[bool] = True
    labels_on_top: ClassVar[bool] = True

    def __init__(self, state: BoardState, theme: Theme) -> None:
        self.state = state
        self.theme = theme
        self.frame: Frame = {}
        self.size = state.size
        self.squares = [Square(*at) for at in product(*map(range, self.size))]
        self.cursor = Square((self.size.columns - 1) // 2, (self.size.rows - 1) // 2)
        self.is_cursor_out = not state.arrows_step

    @property
    def shows_cursor(self) -> bool:
        return self.state.shows_cursor and self.is_cursor_out

    @property
    def arrows_step(self) -> bool:
        """Whether the arrows now step through the game, and do not move the cursor."""
        return not self.state.shows_cursor or (self.state.arrows_step and not self.is_cursor_out)

    def show(self, state: BoardState, theme: Theme) -> None:
        """Take a new state of the same game. The cursor goes when the arrows begin to step."""
        if state.arrows_step and not self.state.arrows_step:
            self.is_cursor_out = False
        self.state, self.theme = state, theme

    def put_cursor_away_if_stepping(self) -> None:
        """Hand the arrows back, in a game where they step unless the cursor is out."""
        if self.state.arrows_step:
            self.is_cursor_out = False

    @property
    def board(self) -> B:
        return cast(B, self.state.board)

    @property
    @abstractmethod
    def background(self) -> Colour:
        """A colour of the board on which both sides' pieces show."""

    @property
    def border(self) -> Colour | None:
        """The colour around the board, if it has a border."""
        return None

    @abstractmethod
    def tiles(self) -> dict[Square, Tile]:
        """Return what every square shows."""

    @abstractmethod
    def select(self) -> dict[str, str]:
        """Act on Enter. Returns the moves that it completes, by name, or none if it begins one."""

    @abstractmethod
    def figure_of(self, side: Side) -> Figure:
        """Return a piece to stand for a side."""

    def figures(self, symbols: str) -> list[Figure]:
        """Return the pieces that some of the board's symbols stand for, if any can be captured."""
        return []

    def captions(self) -> list[Label | None] | None:
        """Return what stands over each column, if the board has a row for that."""
        return None

    def frames(self, move: LastMove) -> list[Frame]:
        """Return the animation of the move that has just been made."""
        return []

    def move_for_key(self, character: str) -> str | None:
        """Return the move that a key plays by itself, if there is one."""
        return None

    def cancel(self) -> None:
        """Forget a move that was begun."""

    def tile(
        self,
        square: Square,
        bg: Colour,
        figure: Figure | None,
        mark: Mark | None,
        *,
        is_dark: bool = False,
    ) -> Tile:
        """Return a square of a colour, with its mark and the cursor as the theme shows them."""
        tints = self.theme.palette.tints
        has_cursor = self.shows_cursor and square == self.cursor
        signs = mark.signs(has_punctuation=self.theme.has_punctuation) if mark else NO_SIGNS
        if mark in _UNDER_DRAWINGS and (brush := self.brush_at(square)):
            left, _, right = list(Mark.DRAWN.signs(has_punctuation=self.theme.has_punctuation))
            bg, signs = tints._asdict()[brush], left + signs[1] + right
        elif mark and (tint := mark.tint(tints)) is not None:
            bg = tint
        elif has_cursor:
            bg = tints.cursor
        return Tile(bg, figure, signs, has_cursor, is_dark)

    def brush_at(self, square: Square) -> Brush | None:
        """Return the colour in which a study has last drawn on a square, if it has."""
        for drawing in reversed(self.state.drawings):
            if square in drawing.squares:
                return drawing.brush
        return None

    def label_of(self, move: str) -> Label | None:
        """Return what analysis says of the move with a code, if it says anything."""
        value = (self.state.values or {}).get(move)
        return Label.of(value, self.theme) if value else None

    def chip(self, figures: list[Figure]) -> Segment:
        """Return some pieces of one side on a patch of the board, where their colour is true."""
        if not figures:
            return Segment("")
        patch = style(figures[0].colour, self.background) if self.theme.has_colour else STRONG
        return Segment(f" {''.join(figure.glyph for figure in figures)} ", patch)

    def symbol_at(self, square: Square) -> str:
        """Return the symbol that a square shows now, which an animation may have changed."""
        return self.frame.get(square, self.state.symbol_at(square))

    def columns(self) -> range:
        """Return the columns from left to right on the screen."""
        return range(self.size.columns)[:: -1 if self.state.is_flipped else 1]

    def rows(self) -> range:
        """Return the rows from top to bottom on the screen."""
        notation = self.state.game_type.notation
        return notation.rows_from_top(self.size, is_flipped=self.state.is_flipped)

    def move_cursor(self, right: int, down: int) -> None:
        """Move the cursor as the screen has it, unless that would leave the board."""
        column, row = self.cursor
        moved = Square(column + right * self.columns().step, row + down * self.rows().step)
        if moved.is_on(self.size):
            self.cursor = moved
