"""A whole board with its coordinates, at a given scale."""

from typing import Any, NamedTuple

from rich.segment import Segment
from rich.style import Style

from engines.core.board import Side, Square
from tui.screen.boards import blocks, grid
from tui.screen.boards.labels import Label
from tui.screen.boards.presenter import BoardPresenter
from tui.screen.colours import Colour, ink_on, style
from tui.screen.lines import Line, joined, text
from tui.screen.text_styles import FAINT, KEY, STRONG

LARGEST_SCALE = 6


class Picture(NamedTuple):
    """A board as lines of text. At scale n, a square is n rows high."""

    presenter: BoardPresenter[Any]
    scale: int

    @classmethod
    def largest(cls, presenter: BoardPresenter[Any], width: int, height: int) -> "Picture | None":
        """Return the largest picture that fits an area, if any does."""
        pictures = (cls(presenter, scale) for scale in range(LARGEST_SCALE, 0, -1))
        return next((p for p in pictures if p.width <= width and p.height <= height), None)

    @property
    def width(self) -> int:
        return self._margin + self.presenter.size.columns * self._tile_width + self._edge

    @property
    def height(self) -> int:
        has_captions = self.presenter.captions() is not None
        return has_captions + 1 + self.presenter.size.rows * self.scale + self._edge

    def lines(self) -> list[Line]:
        presenter, scale, border = self.presenter, self.scale, self._border
        # Lines and shifted squares begin with a row of their own.
        first = scale // 2 if presenter.theme.is_line_art or self._is_shifted else (scale - 1) // 2
        labels = {first + place * scale: row + 1 for place, row in enumerate(presenter.rows())}
        label_style = self._label_style
        right = [] if border is None else [text(" ", label_style)]
        lines = [
            [text(f"{labels.get(y, '')} ".rjust(self._margin)[: self._margin], label_style), *line]
            for y, line in enumerate(self._squares())
        ]
        lines.insert(0 if presenter.labels_on_top else len(lines), self._column_labels())
        lines = [line + right for line in lines]
        if border is not None and not self._is_shifted:
            half, place = ("▀", len(lines)) if presenter.labels_on_top else ("▄", 0)
            lines.insert(place, [text(half * self.width, style(border, None))])
        if (captions := presenter.captions()) is not None:
            lines.insert(0, self._caption_line(captions))
        return lines

    def square_at(self, x: int, y: int) -> Square | None:
        """Return the square under a cell of the picture, if there is one."""
        presenter = self.presenter
        column = (x - self._margin) // self._tile_width
        has_edge_on_top = self._border is not None and not self._is_shifted
        top = (presenter.labels_on_top or has_edge_on_top) + (presenter.captions() is not None)
        row = (y - top) // self.scale
        if not presenter.labels_rows and -1 <= row <= presenter.size.rows:
            row = 0  # A column's label counts as the column.
        if not Square(column, row).is_on(presenter.size):
            return None
        return Square(presenter.columns()[column], presenter.rows()[row])

    @property
    def _border(self) -> Colour | None:
        """The colour of the border that holds the coordinates, if there is one."""
        is_bare = self.presenter.theme.is_line_art or self.scale == 1
        return None if is_bare else self.presenter.border

    @property
    def _edge(self) -> int:
        """The cells that the border or the last line takes, on the sides without coordinates."""
        is_ruled = self.presenter.theme.is_line_art and self.scale > 1
        return int(is_ruled or self._border is not None)

    @property
    def _is_shifted(self) -> bool:
        has_glyphs = self.scale < self.presenter.figure_of(Side.FIRST).sprite_scale
        return has_glyphs and self.scale % 2 == 0 and self._border is not None

    @property
    def _tile_width(self) -> int:
        tile_width = grid.tile_width if self.presenter.theme.is_line_art else blocks.tile_width
        return tile_width(self.scale)

    @property
    def _margin(self) -> int:
        if not self.presenter.labels_rows:
            return 0
        return 3 if self._border is not None else len(f"{self.presenter.size.rows} ")

    @property
    def _label_style(self) -> Style:
        return FAINT if self._border is None else style(ink_on(self._border), self._border)

    def _squares(self) -> list[Line]:
        presenter, shown = self.presenter, self.presenter.tiles()
        tiles = [
            [shown[Square(column, row)] for column in presenter.columns()]
            for row in presenter.rows()
        ]
        if presenter.theme.is_line_art:
            return grid.lines(tiles, self.scale, presenter.theme)
        if self._is_shifted and self._border is not None:
            return blocks.shifted_lines(tiles, self.scale, self._border)
        return blocks.lines(tiles, self.scale)

    def _column_labels(self) -> Line:
        presenter, usual = self.presenter, self._label_style
        line = [text(" " * self._margin, usual)]
        for column in presenter.columns():
            label = presenter.state.game_type.notation.column_name(column)
            is_aimed_at = (
                presenter.shows_cursor
                and not presenter.labels_rows
                and column == presenter.cursor.column
            )
            line.append(self._over(f"▼{label}▼", KEY) if is_aimed_at else self._over(label, usual))
        return line

    def _caption_line(self, captions: list[Label | None]) -> Line:
        cells = []
        for column in self.presenter.columns():
            room = [(" ", STRONG)] * (self._tile_width - self._edge)
            if caption := captions[column]:
                caption.write(room)
            cells += [(" ", STRONG)] * self._edge + room
        return joined(cells)

    def _over(self, words: str, word_style: Style) -> Segment:
        return text(words.center(2 * self.scale + 1)[: self._tile_width], word_style)
