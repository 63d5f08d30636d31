"""The part of a board's view that differs from game to game."""

from abc import ABC, abstractmethod
from typing import Any, ClassVar, Generic

from rich.segment import Segment

from engines.board import Side, Square
from engines.game import AnyGame, Game
from engines.history import B, MoveCommand
from engines.players import HumanPlayer
from tui.boards import tiles
from tui.boards.tiles import Figure, Tile
from tui.control import words
from tui.look import STRONG, Look

LAST_MOVE, TIP = "( )", "> <"

Frame = dict[Square, str]  # Symbols that show for a moment in place of the board's own.


class Face(ABC, Generic[B]):
    """Says what each square shows and what Enter means there. It asks the board for all rules."""

    hint: ClassVar[str]  # How to move, with the names of the {select} and {type} keys.
    question: ClassVar[str] = "Which move?"  # When Enter could mean several.
    labels_rows: ClassVar[bool] = True
    labels_on_top: ClassVar[bool] = True

    def __init__(self, game: Game[B], look: Look) -> None:
        self.game = game
        self.is_ours = sides_at_the_keyboard(game)
        self.look = look
        self.frame: Frame = {}
        self.tip: Any = None  # A move to point at.
        self.values: dict[str, str] | None = None  # By move, while analysis is on.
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

    def captions(self) -> list[str] | None:
        """A line of text over the columns, by column."""
        return None

    def frames(self, move: MoveCommand[B]) -> list[Frame]:
        """How the move that has just been made is animated."""
        return []

    def move_for_key(self, character: str) -> str | None:
        return None

    def cancel(self) -> None:
        """Forget a move that was begun."""

    def token(self, side: Side) -> Segment:
        figure = self.figure_of(side)
        style = tiles.style(figure.mark_ink, figure.ink) if self.look.has_colour else STRONG
        return Segment(f" {figure.glyph} ", style)

    def symbol_at(self, square: Square) -> str:
        return self.frame.get(square, self.game.board.symbol_at(square))

    def columns(self) -> range:
        """From left to right on the screen."""
        return range(self.size.columns)[:: -1 if self.is_flipped else 1]

    def rows(self) -> range:
        """From top to bottom on the screen."""
        return words.rows_down(self.game, self.is_flipped)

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


def sides_at_the_keyboard(game: AnyGame) -> list[bool]:
    """By side. A face is made for one such seating, and turned to suit it."""
    return [isinstance(player, HumanPlayer) for player in game.players]
