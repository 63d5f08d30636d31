"""The part of a board's view that differs from game to game."""

from abc import ABC, abstractmethod
from typing import ClassVar, Generic

from rich.segment import Segment

from engines.board import Side, Square
from engines.game import Game
from engines.history import B, MoveCommand
from tui.boards import tiles
from tui.boards.tiles import Figure, Tile

LAST_MOVE = "( )"


class Face(ABC, Generic[B]):
    """Says what each square shows and what Enter means there. It asks the board for all rules."""

    hint: ClassVar[str]  # How to move, for a game that has not begun.
    question: ClassVar[str] = "Which move?"  # When Enter could mean several.
    labels_rows: ClassVar[bool] = True
    labels_on_top: ClassVar[bool] = True

    def __init__(self, game: Game[B]) -> None:
        self.game = game
        self.size = game.board.size
        self.cursor = Square((self.size.columns - 1) // 2, (self.size.rows - 1) // 2)
        self.is_flipped = False

    @abstractmethod
    def tiles(self, may_move: bool) -> dict[Square, Tile]:
        """Every square. The cursor shows only if a person `may_move` in this game."""

    @abstractmethod
    def activate(self) -> dict[str, str]:
        """The moves that Enter stands for, by name: none yet, one, or several to choose from."""

    @abstractmethod
    def figure_of(self, side: Side) -> Figure:
        """A piece to stand for a side."""

    def holdings(self, side: Side) -> str:
        """What a side has to show for its play, such as captured pieces."""
        return ""

    def move_for_key(self, character: str) -> str | None:
        return None

    def cancel(self) -> None:
        """Forget a move that was begun."""

    def token(self, side: Side) -> Segment:
        figure = self.figure_of(side)
        return Segment(f" {figure.glyph} ", tiles.style(figure.mark_ink, figure.ink))

    def columns(self) -> range:
        """From left to right on the screen."""
        return range(self.size.columns)[:: -1 if self.is_flipped else 1]

    def rows(self) -> range:
        """From top to bottom on the screen."""
        return range(self.size.rows)[:: 1 if self.game.first_row_on_top != self.is_flipped else -1]

    def move_cursor(self, right: int, down: int) -> None:
        column, row = self.cursor
        moved = Square(column + right * self.columns().step, row + down * self.rows().step)
        if moved.is_on(self.size):
            self.cursor = moved

    def squares(self) -> list[Square]:
        return [Square(column, row) for row in self.rows() for column in self.columns()]

    def last_move(self) -> MoveCommand[B] | None:
        """The latest move that changed the board."""
        for command in self.game.history.current.lineage():
            if isinstance(command, MoveCommand) and not command.is_pass:
                return command
        return None
