"""The chess board, and the piece in hand."""

from functools import cache, lru_cache

from engines.chess.board import ChessBoard
from engines.chess.geometry import INDEXES, NULL_MOVE, SQUARES, Move, index_of
from engines.chess.pieces import Piece
from engines.chess.refusals import why_immobile
from engines.core.board import Side, Square
from tui.control.actions import RefusedError
from tui.control.view.state import BoardState, PlannedMove
from tui.screen.boards.presenter import BoardPresenter
from tui.screen.boards.tiles import NEVER, Figure, Mark, Tile
from tui.screen.colours import Colour
from tui.screen.theme import Theme

# Many terminals draw the black pawn, U+265F, as a wide emoji, so a triangle stands in for it.
_SOLID = dict(zip("KQRBNP", "♚♛♜♝♞▲", strict=True))
_HOLLOW = dict(zip("KQRBNP", "♔♕♖♗♘♙", strict=True))
_NO_PREMOVE = "You will have no move from there."
_SPRITE_SCALES = {"auto": 3, "sextants": 2, "blocks": 2}


class ChessPresenter(BoardPresenter[ChessBoard]):
    """Enter picks a piece up, and Enter on another square puts it down."""

    hint = "Type a move such as e4 and Enter, or use the arrows and {select}."
    question = "Promote to which piece?"
    labels_on_top = False

    def __init__(self, state: BoardState, theme: Theme) -> None:
        super().__init__(state, theme)
        self.cursor = Square(4, 6 if state.is_flipped else 1)
        self._hand: tuple[ChessBoard, int] | None = None

    @property
    def _held(self) -> int | None:
        """The square of the piece in hand. Any change but the other side's move drops it."""
        if self._hand and self._hand[0] is not self.board:
            picked_on, square = self._hand
            last = self.state.last_move
            is_reply = last and last.before is picked_on and self._is_own(square)
            self._hand = (self.board, square) if is_reply else None
        return self._hand[1] if self._hand else None

    @property
    def background(self) -> Colour:
        return self.theme.palette.wood.squares[1]

    @property
    def border(self) -> Colour:
        return self.theme.palette.wood.border

    def tiles(self) -> dict[Square, Tile]:
        colours, figures = self.theme.palette.wood.squares, _figures(self.theme)
        marks = {} if self.state.setup else self._marks()

        def tile(square: Square) -> Tile:
            figure, shade = figures.get(self.symbol_at(square)), sum(square) % 2
            return self.tile(square, colours[shade], figure, marks.get(square), is_dark=not shade)

        return {square: tile(square) for square in self.squares}

    def select(self) -> dict[str, str]:
        board, held, here = self.board, self._held, index_of(self.cursor)
        if held == here:
            self.cancel()
            return {}
        if held is not None:
            fits = {
                _promotion_name(move, on.turn): on.code(move)
                for on, move in self._moves_from(held)
                if self.cursor in (SQUARES[move.target], _destination(on, move))
            }
            if fits:
                if self.state.takes_premove:
                    self.cancel()
                return fits
            if not self._is_own(here):  # The rules will say why not.
                return {"": f"{SQUARES[held].name}{self.cursor.name}"}
        if not self._moves_from(here):
            is_early = self.state.takes_premove
            raise RefusedError(_NO_PREMOVE if is_early else why_immobile(board, here))
        self._hand = (board, here)
        return {}

    def cancel(self) -> None:
        self._hand = None

    def figure_of(self, side: Side) -> Figure:
        return _figures(self.theme)["Kk"[side]]

    def figures(self, symbols: str) -> list[Figure]:
        return [_figures(self.theme)[symbol] for symbol in symbols]

    def _marks(self) -> dict[Square, Mark]:
        board, state, marks = self.board, self.state, dict[Square, Mark]()
        if (last := state.last_move) and last.move is not NULL_MOVE:
            marks |= dict.fromkeys(_ends(last.before, last.move), Mark.LAST_MOVE)
        if board.is_check():
            marks[SQUARES[board.kings[board.turn]]] = Mark.CHECK
        if state.tip:
            marks |= dict.fromkeys(_ends(board, state.tip), Mark.TIP)
        if state.premove:
            marks |= dict.fromkeys(_ends(*state.premove), Mark.PREMOVE)
        if (held := self._held) is not None:
            marks[SQUARES[held]] = Mark.HELD
            for plan in self._moves_from(held) if self.theme.marks_legal_moves else ():
                square = _destination(*plan)
                marks[square] = Mark.CAPTURE if board.symbol_at(square) else Mark.LEGAL
        return marks

    def _is_own(self, square: int) -> bool:
        """Whether a square holds a piece of the side whose move is being entered."""
        piece, turn = self.board.squares[square], self.board.turn
        return bool(piece and piece.side is (turn.other if self.state.takes_premove else turn))

    def _moves_from(self, origin: int) -> list[PlannedMove]:
        """Return a piece's moves. For a premove, those are the ones that any reply would allow."""
        boards = _after_each_reply(self.board) if self.state.takes_premove else [self.board]
        return [
            PlannedMove(board, move)
            for board in boards
            for move in board.legal_moves()
            if move.origin == origin
        ]


@lru_cache(maxsize=1)
def _after_each_reply(board: ChessBoard) -> list[ChessBoard]:
    return [board.after(reply) for reply in board.legal_moves()]


@cache
def _figures(theme: Theme) -> dict[str, Figure]:
    def figure(symbol: str) -> Figure:
        shape = symbol.upper()
        glyphs = _HOLLOW if symbol.isupper() and not theme.has_colour else _SOLID
        return Figure(
            symbol if theme.pieces == "letters" else glyphs[shape],
            theme.palette.wood.pieces[symbol.islower()],
            shape,
            _SPRITE_SCALES.get(theme.pieces, NEVER),
            has_sextants=theme.pieces == "sextants",
        )

    return {symbol: figure(symbol) for symbol in "KQRBNPkqrbnp"}


def _ends(board: ChessBoard, move: Move) -> tuple[Square, Square]:
    return SQUARES[move.origin], _destination(board, move)


def _destination(board: ChessBoard, move: Move) -> Square:
    """Return where a player puts the piece. To castle in Chess960, that is the rook's square."""
    return SQUARES[INDEXES[board.code(move)[2:4]]]


def _promotion_name(move: Move, side: Side) -> str:
    return Piece.of(move.promotion, side).name if move.promotion else ""
