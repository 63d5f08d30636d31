"""The Connect Four rack."""

from engines.board import Side, Square
from engines.connect_four.board import ConnectFourBoard
from engines.history import MoveCommand
from tui.boards.face import LAST_MOVE, TIP, Face, Frame
from tui.boards.sprites import DISC
from tui.boards.tiles import NO_MARKS, Figure, Tile

WINNING = "* *"


class ConnectFourFace(Face[ConnectFourBoard]):
    hint = "Press a column's number, or use the arrows and {select}."
    labels_rows = False

    def tiles(self, may_move: bool) -> dict[Square, Tile]:
        board, palette = self.game.board, self.look.palette
        marks = {}
        if last := self.last_move():
            marks[last.before.landing(last.move)] = LAST_MOVE
        marks |= dict.fromkeys(board.winning_squares(), WINNING)
        if self.tip and (tipped := board.landing(self.tip)):
            marks[tipped] = TIP
        figures = {
            "X": self.figure_of(Side.FIRST),
            "O": self.figure_of(Side.SECOND),
            "": Figure(" ", DISC, palette.hole, palette.on_dark, is_hollow=True),
        }
        column = self.cursor.column
        landing = board.landing(column + 1) or Square(column, self.size.rows - 1)
        return {
            square: Tile(
                palette.rack,
                palette.on_dark,
                figures[self.symbol_at(square)],
                NO_MARKS if self.frame else marks.get(square, NO_MARKS),
                has_cursor=may_move and square == landing,
            )
            for square in self.squares()
        }

    def activate(self) -> dict[str, str]:
        column = self.game.column_name(self.cursor.column)
        return {column: column}

    def figure_of(self, side: Side) -> Figure:
        look, palette = self.look, self.look.palette
        return Figure(look.discs[side], DISC, palette.counters[side], palette.counter_marks[side])

    def captions(self) -> list[str] | None:
        if self.values is None:
            return None
        return [self.values.get(str(column + 1), "") for column in range(self.size.columns)]

    def frames(self, move: MoveCommand[ConnectFourBoard]) -> list[Frame]:
        """The disc falls."""
        landing = move.before.landing(move.move)
        assert landing
        return [
            {landing: "", Square(landing.column, row): move.board.symbol_at(landing)}
            for row in range(self.size.rows - 1, landing.row, -1)
        ]

    def move_for_key(self, character: str) -> str | None:
        if character not in set("123456789"):
            return None
        if int(character) <= self.size.columns:
            self.cursor = self.cursor._replace(column=int(character) - 1)
        return character
