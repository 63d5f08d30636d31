"""The Connect Four rack."""

from engines.connect_four.board import SIDE_NAMES, ConnectFourBoard
from engines.connect_four.reasons import parity
from engines.core.board import Side, Square
from tui.control.view.state import LastMove
from tui.screen.boards.labels import Label
from tui.screen.boards.presenter import BoardPresenter, Frame
from tui.screen.boards.sprites import DISC
from tui.screen.boards.tiles import Figure, Mark, Tile
from tui.screen.colours import Colour


class ConnectFourPresenter(BoardPresenter[ConnectFourBoard]):
    """Enter drops a disc in the cursor's column, and a digit in that column."""

    hint = "Press a column's number, or use the arrows and {select}."
    labels_rows = False

    @property
    def background(self) -> Colour:
        return self.theme.palette.rack.body

    def tiles(self) -> dict[Square, Tile]:
        rack, column = self.theme.palette.rack, self.cursor.column
        marks = {} if self.frame else self._marks()
        threats = self._threats() if self.state.shows_threats and not self.frame else {}
        is_won = Mark.WINNING in marks.values()
        landing = self.board.landing(column + 1) or Square(column, self.size.rows - 1)
        backgrounds = {None: rack.body, Mark.WINNING: rack.body, Mark.LAST_MOVE: rack.lit}

        def tile(square: Square) -> Tile:
            symbol, mark = self.symbol_at(square), marks.get(square)
            figure = Figure("●", rack.hole, DISC, is_hole=True)
            if symbol:
                side = Side("XO".index(symbol))
                figure = self.figure_of(side)
                if is_won and mark is not Mark.WINNING:
                    figure = figure._replace(colour=rack.dimmed[side])
            made = self.tile(square, rack.body, figure, mark)
            if mark in backgrounds and not self.brush_at(square):
                made = made._replace(bg=backgrounds[mark])
            if square in threats and not (mark and self.theme.has_punctuation):
                made = made._replace(figure=None, label=threats[square])
            # The cursor is a column, and shows where its disc would land.
            return made._replace(has_cursor=self.shows_cursor and square == landing)

        return {square: tile(square) for square in self.squares}

    def select(self) -> dict[str, str]:
        column = self.state.game_type.notation.column_name(self.cursor.column)
        return {column: column}

    def figure_of(self, side: Side) -> Figure:
        return Figure(self.theme.discs[side], self.theme.palette.rack.discs[side], DISC)

    def captions(self) -> list[Label | None] | None:
        if self.state.values is None:
            return None
        return [self.label_of(str(column + 1)) for column in range(self.size.columns)]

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

    def _threats(self) -> dict[Square, Label]:
        """Return a label such as "R odd" for each empty square on which a side would make four."""
        if self.board.outcome():
            return {}
        owners: dict[Square, list[Side]] = {}
        for side in Side:
            for square in self.board.threats(side):
                owners.setdefault(square, []).append(side)
        return {square: self._threat_label(square, sides) for square, sides in owners.items()}

    def _threat_label(self, square: Square, sides: list[Side]) -> Label:
        initials, row = "".join(SIDE_NAMES[side][0] for side in sides), parity(square)
        is_coloured = self.theme.has_colour and len(sides) == 1
        colour = self.theme.palette.rack.discs[sides[0]] if is_coloured else None
        return Label(f"{initials} {row}", colour, is_best=False, in_short=initials + row[0])

    def _marks(self) -> dict[Square, Mark]:
        board, state, marks = self.board, self.state, dict[Square, Mark]()
        if last := state.last_move:
            marks[last.before.landing(last.move)] = Mark.LAST_MOVE
        marks |= dict.fromkeys(board.winning_squares(), Mark.WINNING)
        if state.tip and (tipped := board.landing(state.tip)):
            marks[tipped] = Mark.TIP
        if state.premove and (planned := board.landing(state.premove.move)):
            marks[planned] = Mark.PREMOVE
        return marks
