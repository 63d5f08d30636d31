"""The Connect Four rack."""

from engines.board import Side, Square
from engines.connect_four.board import ConnectFourBoard
from tui.boards.face import LAST_MOVE, Face
from tui.boards.sprites import DISC
from tui.boards.tiles import Figure, Tile
from tui.look import PALETTE

WINNING = "* *"


class ConnectFourFace(Face[ConnectFourBoard]):
    hint = "Press a column's number, or use the arrows and Enter."
    labels_rows = False

    def tiles(self, may_move: bool) -> dict[Square, Tile]:
        board = self.game.board
        marks = {}
        if last := self.last_move():
            marks[last.before.landing(last.move)] = LAST_MOVE
        marks |= dict.fromkeys(board.winning_squares(), WINNING)
        figures = {
            "X": self.figure_of(Side.FIRST),
            "O": self.figure_of(Side.SECOND),
            "": Figure(" ", DISC, PALETTE.hole, PALETTE.on_dark, is_hollow=True),
        }
        column = self.cursor.column
        landing = board.landing(column + 1) or Square(column, self.size.rows - 1)
        return {
            square: Tile(
                PALETTE.rack,
                PALETTE.on_dark,
                figures[board.symbol_at(square)],
                marks.get(square, "   "),
                has_cursor=may_move and square == landing,
            )
            for square in self.squares()
        }

    def activate(self) -> dict[str, str]:
        column = self.game.column_name(self.cursor.column)
        return {column: column}

    def figure_of(self, side: Side) -> Figure:
        return Figure("●○"[side], DISC, PALETTE.counters[side], PALETTE.counter_marks[side])

    def move_for_key(self, character: str) -> str | None:
        if character not in set("123456789"):
            return None
        if int(character) <= self.size.columns:
            self.cursor = self.cursor._replace(column=int(character) - 1)
        return character

    def rows(self) -> range:
        return range(self.size.rows)[::-1]  # Seen from behind, discs still fall down.
