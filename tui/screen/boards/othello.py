"""The Othello board."""

from engines.core.board import Side, Square
from engines.othello.board import OthelloBoard
from tui.control.view.state import LastMove
from tui.screen.boards.presenter import BoardPresenter, Frame
from tui.screen.boards.sprites import DISC
from tui.screen.boards.tiles import NO_SIGNS, Figure, Mark, Tile
from tui.screen.colours import Colour


class OthelloPresenter(BoardPresenter[OthelloBoard]):
    """Enter places a disc on the cursor's square."""

    hint = "Type a square such as d3 and Enter, or use the arrows and {select}."

    @property
    def background(self) -> Colour:
        return self.theme.palette.baize.squares[1]

    @property
    def border(self) -> Colour:
        return self.theme.palette.baize.border

    def tiles(self) -> dict[Square, Tile]:
        colours = self.theme.palette.baize.squares
        marks = {} if self.state.setup else self._marks()
        figures = {"X": self.figure_of(Side.FIRST), "O": self.figure_of(Side.SECOND)}

        def tile(square: Square) -> Tile:
            figure, mark = figures.get(self.symbol_at(square)), marks.get(square)
            made = self.tile(square, colours[sum(square) % 2], figure, mark)
            label = self.label_of(square.name)
            if not label or (mark is Mark.TIP and self.theme.has_punctuation):
                return made
            if label.is_best and label.colour is not None and mark in (None, Mark.LEGAL):
                made = made._replace(bg=label.colour)
            return made._replace(signs=NO_SIGNS, label=label)

        return {square: tile(square) for square in self.squares}

    def select(self) -> dict[str, str]:
        return {self.cursor.name: self.cursor.name}

    def figure_of(self, side: Side) -> Figure:
        return Figure(self.theme.discs[side], self.theme.palette.baize.pieces[side], DISC)

    def frames(self, move: LastMove) -> list[Frame]:
        """Return frames in which the flips spread out from the new disc."""
        steps = {
            square: max(abs(square.column - move.move.column), abs(square.row - move.move.row))
            for square in move.taken
        }
        return [
            {square: move.before.symbol_at(square) for square in steps if steps[square] > reach}
            for reach in range(max(steps.values()))
        ]

    def _marks(self) -> dict[Square, Mark]:
        state, marks = self.state, dict[Square, Mark]()
        may_move = not self.arrows_step and state.at_keyboard[self.board.turn]
        if may_move and self.theme.marks_legal_moves:
            marks |= dict.fromkeys(self.board.legal_moves(), Mark.LEGAL)
        if last := state.last_move:
            marks |= dict.fromkeys(last.taken, Mark.FLIPPED) | {last.move: Mark.LAST_MOVE}
        if state.tip:
            marks[state.tip] = Mark.TIP
        if state.premove:
            marks[state.premove.move] = Mark.PREMOVE
        return marks
