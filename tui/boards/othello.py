"""The Othello board."""

from engines.board import Side, Square
from engines.history import MoveCommand
from engines.othello.board import OthelloBoard
from tui.boards.face import LAST_MOVE, TIP, Face, Frame
from tui.boards.sprites import DISC
from tui.boards.tiles import NO_MARKS, Figure, Tile

LEGAL, FLIPPED = " • ", "' '"


class OthelloFace(Face[OthelloBoard]):
    hint = "{select} places a disc, or {type} types a square."

    def tiles(self, may_move: bool) -> dict[Square, Tile]:
        board, palette = self.game.board, self.look.palette
        shows_legal = may_move and self.is_ours[board.turn] and self.look.marks_legal_moves
        marks = dict.fromkeys(board.legal_moves(), LEGAL) if shows_legal else {}
        if last := self.last_move():
            marks |= dict.fromkeys(last.taken, FLIPPED) | {last.move: LAST_MOVE}
        values = self.values or {}
        for square in board.legal_moves():
            if square.name in values:
                marks[square] = values[square.name].center(3)
        if self.tip:
            marks[self.tip] = TIP
        figures = {"X": self.figure_of(Side.FIRST), "O": self.figure_of(Side.SECOND)}

        def tile(square: Square) -> Tile:
            mark, has_cursor = marks.get(square, NO_MARKS), may_move and square == self.cursor
            ground = palette.baize[sum(square) % 2]
            if mark in (FLIPPED, LAST_MOVE):
                ground = palette.baize_moved
            if mark == TIP:
                ground = palette.held
            figure = figures.get(self.symbol_at(square))
            return Tile(
                palette.cursor if has_cursor else ground, palette.on_light, figure, mark, has_cursor
            )

        return {square: tile(square) for square in self.squares()}

    def activate(self) -> dict[str, str]:
        return {self.cursor.name: self.cursor.name}

    def figure_of(self, side: Side) -> Figure:
        look, palette = self.look, self.look.palette
        return Figure(look.discs[side], DISC, palette.discs[side], palette.disc_marks[side])

    def frames(self, move: MoveCommand[OthelloBoard]) -> list[Frame]:
        """The flips spread out from the new disc."""
        steps = {
            square: max(abs(square.column - move.move.column), abs(square.row - move.move.row))
            for square in move.taken
        }
        return [
            {square: move.before.symbol_at(square) for square in steps if steps[square] > reach}
            for reach in range(max(steps.values()))
        ]

    def holdings(self, side: Side) -> str:
        count = self.game.board.discs(side)
        return f"{count} disc{'' if count == 1 else 's'}"
