"""The chess board, and the piece in hand."""

from functools import cache

from engines.board import Side, Square
from engines.chess import material
from engines.chess.board import ChessBoard
from engines.chess.geometry import BLACK, INDEXES, NULL_MOVE, SQUARES, WHITE, Move, index_of
from engines.chess.pieces import Piece
from engines.chess.refusals import why_immobile
from engines.game import Game
from engines.history import MoveCommand
from tui.boards.face import LAST_MOVE, TIP, Face
from tui.boards.tiles import NO_MARKS, Figure, Tile
from tui.control.actions import RefusedError
from tui.look import Look

# Many terminals draw the black pawn, U+265F, as a wide emoji, so a triangle stands in for it.
GLYPHS = dict(zip("KQRBNPkqrbnp", "♔♕♖♗♘♙♚♛♜♝♞▲", strict=True))
HELD, CHECK, STEP, CAPTURE = "< >", "! !", " • ", "x x"


class ChessFace(Face[ChessBoard]):
    hint = "{select} picks up and puts down, or {type} types a move."
    question = "Promote to which piece?"
    labels_on_top = False

    def __init__(self, game: Game[ChessBoard], look: Look) -> None:
        super().__init__(game, look)
        self.is_flipped = self.is_ours[BLACK] and not self.is_ours[WHITE]
        self.cursor = Square(4, 6 if self.is_flipped else 1)
        self._hand: tuple[ChessBoard, int] | None = None

    @property
    def _held(self) -> int | None:
        """The square of the piece in hand. It is dropped when the position changes."""
        if self._hand and self._hand[0] is not self.game.board:
            self._hand = None
        return self._hand[1] if self._hand else None

    def tiles(self, may_move: bool) -> dict[Square, Tile]:
        board, palette, figures = self.game.board, self.look.palette, _figures(self.look)
        marks, grounds = {}, {}
        if (last := self.last_move()) and last.move is not NULL_MOVE:
            for square in (SQUARES[last.move.origin], _destination(last.before, last.move)):
                marks[square], grounds[square] = LAST_MOVE, palette.wood_moved[sum(square) % 2]
        if board.is_check():
            king = SQUARES[board.kings[board.turn]]
            marks[king], grounds[king] = CHECK, palette.check
        if self.tip:
            for square in (SQUARES[self.tip.origin], _destination(board, self.tip)):
                marks[square], grounds[square] = TIP, palette.held
        if (held := self._held) is not None:
            marks[SQUARES[held]], grounds[SQUARES[held]] = HELD, palette.held
            for move in self._moves_from(held) if self.look.marks_legal_moves else ():
                square = _destination(board, move)
                marks[square] = CAPTURE if board.symbol_at(square) else STEP
        if may_move:
            grounds[self.cursor] = palette.cursor
        return {
            square: Tile(
                grounds.get(square, palette.wood[sum(square) % 2]),
                palette.on_light,
                figures.get(board.symbol_at(square)),
                marks.get(square, NO_MARKS),
                has_cursor=may_move and square == self.cursor,
                is_dark=sum(square) % 2 == 0,
            )
            for square in self.squares()
        }

    def activate(self) -> dict[str, str]:
        board, held, here = self.game.board, self._held, index_of(self.cursor)
        if held == here:
            self.cancel()
            return {}
        if held is not None:
            fits = [
                move
                for move in self._moves_from(held)
                if self.cursor in (SQUARES[move.target], _destination(board, move))
            ]
            if fits:
                return {_promotion_name(move, board.turn): board.code(move) for move in fits}
        piece = board.squares[here]
        if held is not None and not (piece and piece.side is board.turn):
            return {"": f"{SQUARES[held].name}{self.cursor.name}"}  # The rules will say why not.
        if not self._moves_from(here):
            raise RefusedError(why_immobile(board, here))
        self._hand = (board, here)
        return {}

    def cancel(self) -> None:
        self._hand = None

    def figure_of(self, side: Side) -> Figure:
        return _figures(self.look)["Kk"[side]]

    def holdings(self, side: Side) -> str:
        """The pieces that a side has captured, and its lead in material."""
        captured = [
            piece
            for step in self.game.history.current.lineage()
            if step.board.quiet_plies == 0 and isinstance(step, MoveCommand) and step.side is side
            for square in step.taken
            if (piece := step.before.squares[index_of(square)])
        ]
        captured.sort(key=lambda piece: (-piece.value, piece.letter))
        lead = material.lead(self.game.board.squares, side)
        glyphs = "".join(_figures(self.look)[piece.symbol].glyph for piece in captured)
        return f"{glyphs} +{lead}".strip() if lead > 0 else glyphs

    def _moves_from(self, origin: int) -> list[Move]:
        return [move for move in self.game.board.legal_moves() if move.origin == origin]


@cache
def _figures(look: Look) -> dict[str, Figure]:
    return {
        symbol: Figure(
            symbol if look.pieces == "letters" else glyph,
            symbol.upper() if look.pieces == "auto" else "",
            look.palette.men[symbol.islower()],
            look.palette.men[symbol.isupper()],
        )
        for symbol, glyph in GLYPHS.items()
    }


def _destination(board: ChessBoard, move: Move) -> Square:
    """Where a player puts the piece: for castling, the king's square, or the rook's in Chess960."""
    return SQUARES[INDEXES[board.code(move)[2:4]]]


def _promotion_name(move: Move, side: Side) -> str:
    return Piece.of(move.promotion, side).name if move.promotion else ""
