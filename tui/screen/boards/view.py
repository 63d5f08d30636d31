"""The widget that shows a board, as large as there is room for."""

from typing import Any

from textual import events
from textual.geometry import Offset
from textual.message import Message
from textual.timer import Timer

from engines.core.board import Square
from tui.screen.boards.picture import Picture
from tui.screen.boards.presenter import BoardPresenter, Frame
from tui.screen.lines import Line, Lines, text

FRAME_TIME = 0.04  # Seconds.


class BoardView(Lines):
    """Draws what a presenter says, centred, and animates each step forward."""

    class Clicked(Message):
        """A square has been clicked."""

        def __init__(self, square: Square) -> None:
            super().__init__()
            self.square = square

    presenter: BoardPresenter[Any] | None = None
    _position: object = None
    _next_frame: Timer | None = None

    def show(self, presenter: BoardPresenter[Any] | None) -> None:
        """Show a board, or none. Nothing waits for an animation, and a change cuts it short."""
        position = presenter.state.position if presenter else None
        if position is not self._position or presenter is not self.presenter:
            self._play([])
            self.presenter = presenter
            if presenter and presenter.theme.is_animated:
                move = presenter.state.last_move
                if move and move.played_at is self._position:
                    self._play(presenter.frames(move))
        self._position = position
        self.redraw()

    def draw(self, width: int, height: int) -> list[Line]:
        if not (picture := self._picture()):
            return []
        left, top = self._corner(picture)
        return [[]] * top + [[text(" " * left), *line] for line in picture.lines()]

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
        if self.presenter:
            self.presenter.frame = frames[0] if frames else {}

    def _picture(self) -> Picture | None:
        return Picture.largest(self.presenter, *self.size) if self.presenter else None

    def _corner(self, picture: Picture) -> Offset:
        width, height = self.size
        return Offset((width - picture.width) // 2, (height - picture.height) // 2)
