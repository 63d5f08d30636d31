"""Chess as a kind of game."""

import random
import re
from collections.abc import Iterable

from engines.chess import chess960, dialects, fen, spelling
from engines.chess.board import ChessBoard
from engines.chess.editor import ChessEditor
from engines.chess.evaluation import ChessEvaluation
from engines.chess.game import ChessGame
from engines.chess.geometry import NULL_MOVE, SIDE_NAMES, SIZE, Move
from engines.chess.openings import OPENINGS
from engines.chess.wording import ChessWording
from engines.core.board import IllegalMoveError, SetupError, Size
from engines.core.dialect import Dialect
from engines.core.game_type import GameRules, GameType, Notation

_CHESS960 = re.compile(r"(?:(?:chess ?)?960\b[\s:#]*|(?=[0-9]+$))(.*)", re.IGNORECASE | re.DOTALL)


class ChessRules(GameRules[ChessBoard]):
    """The starts of chess: the usual one, any FEN, or a numbered or random Chess960 start."""

    standard_size = SIZE
    sizes = (SIZE,)
    variants = ("Chess960",)
    random_start_plies = 6

    def create_board(self, size: Size | None, position: str) -> ChessBoard:
        match = _CHESS960.fullmatch(position)
        if not match:
            return ChessBoard.from_fen(position or fen.START)
        start = match[1] or str(random.randrange(chess960.COUNT))
        if re.fullmatch("[0-9]{1,9}", start):
            if int(start) >= chess960.COUNT:
                raise SetupError("The Chess960 positions are numbered from 0 to 959.")
            start = chess960.start_fen(int(start))
        return ChessBoard.from_fen(start, chess960=True)

    def position_of(self, start: ChessBoard) -> str:
        return f"chess960 {start.text()}" if start.chess960 else super().position_of(start)

    def is_regular_start(self, start: ChessBoard) -> bool:
        if not start.chess960:
            return super().is_regular_start(start)
        pieces = start.text().split()[0]
        fens = (each for each in map(chess960.start_fen, range(chess960.COUNT)) if pieces in each)
        return any(ChessBoard.from_fen(each, chess960=True) == start for each in fens)

    def plies_before(self, start: ChessBoard) -> int:
        return 2 * (start.move_number - 1) + start.turn


class ChessNotation(Notation[ChessBoard]):
    """Moves are SAN or UCI in any of several languages, and positions are FENs."""

    position_pattern = (
        r"[0-9a-zA-Z]{1,9}(?:/[0-9a-zA-Z]{1,9}){4,12}"
        r"(?:GAP[wbWB](?![^\W_])(?:"
        r"GAP[-–—A-HKQa-hkq]{1,4}GAP(?:[-–—]|[a-hA-H][36])(?:GAP[0-9]+(?![.0-9])){0,2}"
        # With no en passant field, the rights must not be the start of a word or a move.
        r"|GAP(?:-|[KQkq]{1,4}|[A-Ha-h]{1,4}(?![ \t]*\w))(?![^\W_]|-)"
        r"(?:GAP[0-9]+GAP[0-9]+(?![.0-9]))?)?)?"
    ).replace("GAP", r"(?:[ \t]+|_|%20)")
    save_suffix = ".pgn"
    moves_run_together = False
    is_told_by_its_moves = True
    faces_the_player = True

    def dialects(self, text: str) -> Iterable[Dialect]:
        return dialects.dialects(text)

    def recorded_move(self, board: ChessBoard, text: str) -> Move:
        if text.lower() not in spelling.NULL_MOVES:
            return board.parse(text)
        if board.is_check():
            raise IllegalMoveError("a player in check cannot skip a turn")
        return NULL_MOVE


CHESS = GameType(
    name="chess",
    title="Chess",
    side_names=SIDE_NAMES,
    game_class=ChessGame,
    rules=ChessRules(),
    notation=ChessNotation(),
    evaluation=ChessEvaluation(),
    wording=ChessWording(),
    engine_protocol="uci",
    openings=OPENINGS,
    editor=ChessEditor(),
)
