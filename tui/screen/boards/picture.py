"""A whole board with its coordinates, at a given scale."""

from typing import Any, NamedTuple

from rich.segment import Segment
from rich.style import Style

from engines.core.board import Square
from tui.screen.boards import blocks, grid
from tui.screen.boards.presenter import BoardPresenter
from tui.screen.lines import Line, text
from tui.screen.text_styles import FAINT, STRONG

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
        return self._margin + self._extent[0]

    @property
    def height(self) -> int:
        return 1 + self._extent[1] + (self.presenter.captions() is not None)

    @property
    def _extent(self) -> tuple[int, int]:
        extent = grid.extent if self.presenter.theme.is_line_art else blocks.extent
        return extent(*self.presenter.size, self.scale)

    @property
    def _tile_width(self) -> int:
        return (grid.tile_width if self.presenter.theme.is_line_art else blocks.tile_width)(
            self.scale
        )

    @property
    def _margin(self) -> int:
        return len(f"{self.presenter.size.rows} ") if self.presenter.labels_rows else 0

    def lines(self) -> list[Line]:
        presenter, scale, theme = self.presenter, self.scale, self.presenter.theme
        shown = presenter.tiles()
        tiles = [
            [shown[Square(column, row)] for column in presenter.columns()]
            for row in presenter.rows()
        ]
        drawn = grid.lines(tiles, scale, theme) if theme.is_line_art else blocks.lines(tiles, scale)
        labels = {place * scale + scale // 2: row + 1 for place, row in enumerate(presenter.rows())}
        lines = [
            [text(f"{labels.get(y, '')} ".rjust(self._margin)[: self._margin], FAINT), *line]
            for y, line in enumerate(drawn)
        ]
        lines.insert(0 if presenter.labels_on_top else len(lines), self._column_labels())
        if (captions := presenter.captions()) is not None:
            lines.insert(
                0, [self._over(captions[column], STRONG) for column in presenter.columns()]
            )
        return lines

    def square_at(self, x: int, y: int) -> Square | None:
        """Return the square under a cell of the picture, if there is one."""
        presenter = self.presenter
        column = (x - self._margin) // self._tile_width
        row = (y - presenter.labels_on_top - (presenter.captions() is not None)) // self.scale
        if not presenter.labels_rows and -1 <= row <= presenter.size.rows:
            row = 0  # A column's label counts as the column.
        if not Square(column, row).is_on(presenter.size):
            return None
        return Square(presenter.columns()[column], presenter.rows()[row])

    def _column_labels(self) -> Line:
        presenter, line = self.presenter, [text(" " * self._margin, FAINT)]
        for column in presenter.columns():
            label = presenter.state.game_type.notation.column_name(column)
            is_aimed_at = (
                presenter.state.shows_cursor
                and not presenter.labels_rows
                and column == presenter.cursor.column
            )
            line.append(
                self._over(f"▼{label}▼", STRONG) if is_aimed_at else self._over(label, FAINT)
            )
        return line

    def _over(self, words: str, style: Style) -> Segment:
        return text(words.center(2 * self.scale + 1)[: self._tile_width], style)
