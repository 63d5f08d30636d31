"""A whole board with its coordinates, at a given scale."""

from typing import Any, NamedTuple

from engines.board import Square
from tui.boards import tiles
from tui.boards.face import Face
from tui.lines import Line, text
from tui.look import FAINT, STRONG


class Picture(NamedTuple):
    face: Face[Any]
    scale: int

    @classmethod
    def largest(cls, face: Face[Any], width: int, height: int) -> "Picture | None":
        pictures = (cls(face, scale) for scale in range(tiles.LARGEST_SCALE, 0, -1))
        return next((p for p in pictures if p.width <= width and p.height <= height), None)

    @property
    def width(self) -> int:
        return self._margin + self.face.size.columns * tiles.tile_width(self.scale)

    @property
    def height(self) -> int:
        return 1 + tiles.height_of(self.face.size.rows, self.scale)

    @property
    def _margin(self) -> int:
        return len(f"{self.face.size.rows} ") if self.face.labels_rows else 0

    def lines(self, may_move: bool) -> list[Line]:
        face, scale = self.face, self.scale
        shown, rows = face.tiles(may_move), face.rows()
        padded = [-1, *rows, -1]  # No square is in row -1.
        lines = []
        for y in range(self.height - 1):
            row, within = divmod(y, scale)
            is_labelled = face.labels_rows and within == scale // 2 and row < len(rows)
            line = [text((f"{rows[row] + 1} " if is_labelled else "").rjust(self._margin), FAINT)]
            for column in face.columns():
                above = shown.get(Square(column, padded[row])) if within == 0 else None
                line += tiles.draw(above, shown.get(Square(column, padded[row + 1])), within, scale)
            lines.append(line)
        lines.insert(0 if face.labels_on_top else len(lines), self._column_labels(may_move))
        return lines

    def square_at(self, x: int, y: int) -> Square | None:
        face = self.face
        column = (x - self._margin) // tiles.tile_width(self.scale)
        row = (y - face.labels_on_top) // self.scale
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
            shown = f"▼{label}▼" if is_aimed_at else label
            style = STRONG if is_aimed_at else FAINT
            line.append(text(shown.center(tiles.tile_width(self.scale)), style))
        return line
