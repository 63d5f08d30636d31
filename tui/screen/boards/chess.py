"""The chess board, and the piece in hand."""

from functools import cache

from engines.chess.board import ChessBoard
from engines.chess.geometry import INDEXES, NULL_MOVE, SQUARES, Move, index_of
from engines.chess.pieces import Piece
from engines.chess.refusals import why_immobile
from engines.core.board import Side, Square
from tui.control.actions import RefusedError
from tui.control.view_state import BoardState
from tui.screen.boards.presenter import LAST_MOVE, TIP, BoardPresenter
from tui.screen.boards.tiles import NO_MARKS, Figure, Tile
from tui.screen.theme import Theme

# Many terminals draw the black pawn, U+265F, as a wide emoji, so a triangle stands in for it.
GLYPHS = dict(zip("KQRBNPkqrbnp", "♔♕♖♗♘♙♚♛♜♝♞▲", strict=True))
HELD, CHECK, STEP, CAPTURE = "< >", "! !", " • ", "x x"


class ChessPresenter(BoardPresenter[ChessBoard]):
    """Enter picks a piece up, and Enter on another square puts it down."""

    hint = "{select} picks up and puts down, or {type} types a move."
    question = "Promote to which piece?"
    labels_on_top = False

    def __init__(self, state: BoardState, theme: Theme) -> None:
        super().__init__(state, theme)
        self.cursor = Square(4, 6 if state.is_flipped else 1)
        self._hand: tuple[ChessBoard, int] | None = None

    @property
    def _held(self) -> int | None:
        """The square of the piece in hand. It is dropped when the position changes."""
        if self._hand and self._hand[0] is not self.board:
            self._hand = None
        return self._hand[1] if self._hand else None

    def tiles(self) -> dict[Square, Tile]:
        board, palette, figures = self.board, self.theme.palette, _figures(self.theme)
        marks, backgrounds = {}, {}
        if (last := self.state.last_move) and last.move is not NULL_MOVE:
            for square in (SQUARES[last.move.origin], _destination(last.before, last.move)):
                marks[square], backgrounds[square] = LAST_MOVE, palette.wood_moved[sum(square) % 2]
        if board.is_check():
            king = SQUARES[board.kings[board.turn]]
            marks[king], backgrounds[king] = CHECK, palette.check
        if self.state.tip:
            for square in (SQUARES[self.state.tip.origin], _destination(board, self.state.tip)):
                marks[square], backgrounds[square] = TIP, palette.held
        if (held := self._held) is not None:
            marks[SQUARES[held]], backgrounds[SQUARES[held]] = HELD, palette.held
            for move in self._moves_from(held) if self.theme.marks_legal_moves else ():
                square = _destination(board, move)
                marks[square] = CAPTURE if board.symbol_at(square) else STEP
        if self.state.shows_cursor:
            backgrounds[self.cursor] = palette.cursor
        return {
            square: Tile(
                backgrounds.get(square, palette.wood[sum(square) % 2]),
                palette.on_light,
                figures.get(board.symbol_at(square)),
                marks.get(square, NO_MARKS),
                has_cursor=self.state.shows_cursor and square == self.cursor,
                is_dark=sum(square) % 2 == 0,
            )
            for square in self.squares()
        }

    def select(self) -> dict[str, str]:
        board, held, here = self.board, self._held, index_of(self.cursor)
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
        return _figures(self.theme)["Kk"[side]]

    def glyphs(self, symbols: str) -> str:
        return "".join(_figures(self.theme)[symbol].glyph for symbol in symbols)

    def _moves_from(self, origin: int) -> list[Move]:
        return [move for move in self.board.legal_moves() if move.origin == origin]


@cache
def _figures(theme: Theme) -> dict[str, Figure]:
    return {
        symbol: Figure(
            symbol if theme.pieces == "letters" else glyph,
            symbol.upper() if theme.pieces == "auto" else "",
            theme.palette.men[symbol.islower()],
            theme.palette.men[symbol.isupper()],
        )
        for symbol, glyph in GLYPHS.items()
    }


def _destination(board: ChessBoard, move: Move) -> Square:
    """Return where a player puts the piece. To castle in Chess960, that is the rook's square."""
    return SQUARES[INDEXES[board.code(move)[2:4]]]


def _promotion_name(move: Move, side: Side) -> str:
    return Piece.of(move.promotion, side).name if move.promotion else ""
