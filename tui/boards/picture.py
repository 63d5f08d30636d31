"""A whole board with its coordinates, at a given scale."""

from typing import Any, NamedTuple

from rich.segment import Segment
from rich.style import Style

from engines.board import Square
from tui.boards import blocks, grid
from tui.boards.face import Face
from tui.lines import Line, text
from tui.look import FAINT, STRONG

LARGEST_SCALE = 6


class Picture(NamedTuple):
    face: Face[Any]
    scale: int

    @classmethod
    def largest(cls, face: Face[Any], width: int, height: int) -> "Picture | None":
        pictures = (cls(face, scale) for scale in range(LARGEST_SCALE, 0, -1))
        return next((p for p in pictures if p.width <= width and p.height <= height), None)

    @property
    def width(self) -> int:
        return self._margin + self._extent[0]

    @property
    def height(self) -> int:
        return 1 + self._extent[1] + (self.face.captions() is not None)

    @property
    def _extent(self) -> tuple[int, int]:
        extent = grid.extent if self.face.look.is_line_art else blocks.extent
        return extent(*self.face.size, self.scale)

    @property
    def _tile_width(self) -> int:
        return (grid.tile_width if self.face.look.is_line_art else blocks.tile_width)(self.scale)

    @property
    def _margin(self) -> int:
        return len(f"{self.face.size.rows} ") if self.face.labels_rows else 0

    def lines(self, may_move: bool) -> list[Line]:
        face, scale, look = self.face, self.scale, self.face.look
        shown = face.tiles(may_move)
        tiles = [[shown[Square(column, row)] for column in face.columns()] for row in face.rows()]
        drawn = grid.lines(tiles, scale, look) if look.is_line_art else blocks.lines(tiles, scale)
        labels = {place * scale + scale // 2: row + 1 for place, row in enumerate(face.rows())}
        lines = [
            [text(f"{labels.get(y, '')} ".rjust(self._margin)[: self._margin], FAINT), *line]
            for y, line in enumerate(drawn)
        ]
        lines.insert(0 if face.labels_on_top else len(lines), self._column_labels(may_move))
        if (captions := face.captions()) is not None:
            lines.insert(0, [self._over(captions[column], STRONG) for column in face.columns()])
        return lines

    def square_at(self, x: int, y: int) -> Square | None:
        face = self.face
        column = (x - self._margin) // self._tile_width
        row = (y - face.labels_on_top - (face.captions() is not None)) // self.scale
        if not face.labels_rows and -1 <= row <= face.size.rows:
            row = 0  # A column's label counts as the column.
        if not Square(column, row).is_on(face.size):
            return None
        return Square(face.columns()[column], face.rows()[row])

    def _column_labels(self, may_move: bool) -> Line:
        face, line = self.face, [text(" " * self._margin, FAINT)]
        for column in face.columns():
            label = face.game.column_name(column)
            is_aimed_at = may_move and not face.labels_rows and column == face.cursor.column
            line.append(
                self._over(f"▼{label}▼", STRONG) if is_aimed_at else self._over(label, FAINT)
            )
        return line

    def _over(self, words: str, style: Style) -> Segment:
        return text(words.center(2 * self.scale + 1)[: self._tile_width], style)
