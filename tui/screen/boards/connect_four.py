"""The Connect Four rack."""

from engines.connect_four.board import ConnectFourBoard
from engines.core.board import Side, Square
from tui.control.view_state import LastMove
from tui.screen.boards.presenter import LAST_MOVE, TIP, BoardPresenter, Frame
from tui.screen.boards.sprites import DISC
from tui.screen.boards.tiles import NO_MARKS, Figure, Tile

WINNING = "* *"


class ConnectFourPresenter(BoardPresenter[ConnectFourBoard]):
    """Enter drops a disc in the cursor's column, and a digit in that column."""

    hint = "Press a column's number, or use the arrows and {select}."
    labels_rows = False

    def tiles(self) -> dict[Square, Tile]:
        board, palette = self.board, self.theme.palette
        marks = {}
        if last := self.state.last_move:
            marks[last.before.landing(last.move)] = LAST_MOVE
        marks |= dict.fromkeys(board.winning_squares(), WINNING)
        if self.state.tip and (tipped := board.landing(self.state.tip)):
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
                has_cursor=self.state.shows_cursor and square == landing,
            )
            for square in self.squares()
        }

    def select(self) -> dict[str, str]:
        column = self.state.game_type.notation.column_name(self.cursor.column)
        return {column: column}

    def figure_of(self, side: Side) -> Figure:
        theme, palette = self.theme, self.theme.palette
        return Figure(theme.discs[side], DISC, palette.counters[side], palette.counter_marks[side])

    def captions(self) -> list[str] | None:
        if self.state.values is None:
            return None
        return [self.state.values.get(str(column + 1), "") for column in range(self.size.columns)]

    def frames(self, move: LastMove) -> list[Frame]:
        """Return frames in which the disc falls."""
        landing = move.before.landing(move.move)
        assert landing
        return [
            {landing: "", Square(landing.column, row): move.after.symbol_at(landing)}
            for row in range(self.size.rows - 1, landing.row, -1)
        ]

    def move_for_key(self, character: str) -> str | None:
        if character not in set("123456789"):
            return None
        if int(character) <= self.size.columns:
            self.cursor = self.cursor._replace(column=int(character) - 1)
        return character
