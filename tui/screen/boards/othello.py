"""The Othello board."""

from engines.core.board import Side, Square
from engines.othello.board import OthelloBoard
from tui.control.view_state import LastMove
from tui.screen.boards.presenter import LAST_MOVE, TIP, BoardPresenter, Frame
from tui.screen.boards.sprites import DISC
from tui.screen.boards.tiles import NO_MARKS, Figure, Tile

LEGAL, FLIPPED = " • ", "' '"


class OthelloPresenter(BoardPresenter[OthelloBoard]):
    """Enter places a disc on the cursor's square."""

    hint = "{select} places a disc, or {type} types a square."

    def tiles(self) -> dict[Square, Tile]:
        palette, marks = self.theme.palette, self._marks()
        figures = {"X": self.figure_of(Side.FIRST), "O": self.figure_of(Side.SECOND)}
        marked = {FLIPPED: palette.baize_moved, LAST_MOVE: palette.baize_moved, TIP: palette.held}

        def tile(square: Square) -> Tile:
            mark = marks.get(square, NO_MARKS)
            has_cursor = self.state.shows_cursor and square == self.cursor
            bg = palette.cursor if has_cursor else marked.get(mark, palette.baize[sum(square) % 2])
            return Tile(bg, palette.on_light, figures.get(self.symbol_at(square)), mark, has_cursor)

        return {square: tile(square) for square in self.squares()}

    def select(self) -> dict[str, str]:
        return {self.cursor.name: self.cursor.name}

    def figure_of(self, side: Side) -> Figure:
        theme, palette = self.theme, self.theme.palette
        return Figure(theme.discs[side], DISC, palette.discs[side], palette.disc_marks[side])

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

    def _marks(self) -> dict[Square, str]:
        state, legal = self.state, self.board.legal_moves()
        may_move = state.shows_cursor and state.at_keyboard[self.board.turn]
        marks = dict.fromkeys(legal, LEGAL) if may_move and self.theme.marks_legal_moves else {}
        if last := state.last_move:
            marks |= dict.fromkeys(last.taken, FLIPPED) | {last.move: LAST_MOVE}
        values = state.values or {}
        marks |= {each: values[each.name].center(3) for each in legal if each.name in values}
        if state.tip:
            marks[state.tip] = TIP
        return marks
