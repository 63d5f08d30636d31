"""The widget that shows a board, as large as there is room for."""

from typing import Any

from textual import events
from textual.geometry import Offset
from textual.message import Message
from textual.timer import Timer

from engines.board import Square
from tui.boards.face import Face, Frame
from tui.boards.picture import Picture
from tui.lines import Line, Lines, Paint, text

FRAME_TIME = 0.04  # Seconds.


class BoardView(Lines):
    class Clicked(Message):
        def __init__(self, square: Square) -> None:
            super().__init__()
            self.square = square

    face: Face[Any] | None = None
    may_move = False
    _position: object = None
    _next_frame: Timer | None = None

    def show(
        self, face: Face[Any] | None, *, may_move: bool = False, paint: Paint | None = None
    ) -> None:
        """A step forward is animated. The game never waits for that, and a change cuts it short."""
        position = face and face.game.history.current
        if position is not self._position or face is not self.face:
            self._play([])
            move = face and face.last_move()
            self.face = face
            if face and move and move.parent is self._position and face.look.is_animated:
                self._play(face.frames(move))
        self._position, self.may_move = position, may_move
        self.redraw(paint)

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

    def _play(self, frames: list[Frame]) -> None:
        def go_on() -> None:
            self._play(frames[1:])
            self.redraw()

        if self._next_frame:
            self._next_frame.stop()
        self._next_frame = self.set_timer(FRAME_TIME, go_on) if frames else None
        if self.face:
            self.face.frame = frames[0] if frames else {}

    def _picture(self) -> Picture | None:
        return Picture.largest(self.face, *self.size) if self.face else None

    def _corner(self, picture: Picture) -> Offset:
        width, height = self.size
        return Offset((width - picture.width) // 2, (height - picture.height + 1) // 2)
