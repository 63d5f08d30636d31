"""The Othello board."""

from engines.board import Side, Square
from engines.othello.board import OthelloBoard
from engines.players import AIPlayer
from tui.boards.face import LAST_MOVE, Face
from tui.boards.sprites import DISC
from tui.boards.tiles import Figure, Tile
from tui.look import PALETTE

LEGAL, FLIPPED = " • ", "' '"


class OthelloFace(Face[OthelloBoard]):
    hint = "Press Enter on a dot, or press / to type a square."

    def tiles(self, may_move: bool) -> dict[Square, Tile]:
        board = self.game.board
        is_own_turn = may_move and not isinstance(self.game.player_to_move, AIPlayer)
        marks = dict.fromkeys(board.legal_moves(), LEGAL) if is_own_turn else {}
        if last := self.last_move():
            marks |= dict.fromkeys(last.taken, FLIPPED) | {last.move: LAST_MOVE}
        figures = {"X": self.figure_of(Side.FIRST), "O": self.figure_of(Side.SECOND)}

        def tile(square: Square) -> Tile:
            mark, has_cursor = marks.get(square, "   "), may_move and square == self.cursor
            ground = PALETTE.baize[sum(square) % 2]
            if mark in (FLIPPED, LAST_MOVE):
                ground = PALETTE.baize_moved
            figure = figures.get(board.symbol_at(square))
            return Tile(
                PALETTE.cursor if has_cursor else ground, PALETTE.on_light, figure, mark, has_cursor
            )

        return {square: tile(square) for square in self.squares()}

    def activate(self) -> dict[str, str]:
        return {self.cursor.name: self.cursor.name}

    def figure_of(self, side: Side) -> Figure:
        return Figure("●○"[side], DISC, PALETTE.discs[side], PALETTE.disc_marks[side])

    def holdings(self, side: Side) -> str:
        count = self.game.board.discs(side)
        return f"{count} disc{'' if count == 1 else 's'}"
