"""The widget that shows a board, as large as there is room for."""

from typing import Any

from textual import events
from textual.geometry import Offset
from textual.message import Message

from engines.board import Square
from tui.boards.face import Face
from tui.boards.picture import Picture
from tui.lines import Line, Lines, text


class BoardView(Lines):
    class Clicked(Message):
        def __init__(self, square: Square) -> None:
            super().__init__()
            self.square = square

    face: Face[Any] | None = None
    may_move = False

    def show(self, face: Face[Any] | None, *, may_move: bool = False) -> None:
        self.face, self.may_move = face, may_move
        self.redraw()

    def draw(self, width: int, height: int) -> list[Line]:
        if not (picture := self._picture()):
            return []
        left, top = self._corner(picture)
        return [[]] * top + [[text(" " * left), *line] for line in picture.lines(self.may_move)]

    def on_click(self, event: events.Click) -> None:
        offset = event.get_content_offset(self)
        if offset is not None and (picture := self._picture()):
            square = picture.square_at(*offset - self._corner(picture))
            if square:
                self.post_message(self.Clicked(square))

    def _picture(self) -> Picture | None:
        return Picture.largest(self.face, *self.size) if self.face else None

    def _corner(self, picture: Picture) -> Offset:
        width, height = self.size
        return Offset((width - picture.width) // 2, (height - picture.height + 1) // 2)
