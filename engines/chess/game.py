"""Chess's steps in the life of a game: what depends on more than the position."""

import random
import re
from collections import Counter
from collections.abc import Iterable
from itertools import islice

from engines.board import IllegalMoveError, Outcome, SetupError, Side, Size
from engines.chess import chess960, dialects, fen, material, reasons, spelling
from engines.chess.board import SEVENTY_FIVE_MOVES, ChessBoard
from engines.chess.evaluation import ChessEvaluation
from engines.chess.geometry import NULL_MOVE, SIDE_NAMES, SIZE, SQUARES, Move, index_of
from engines.dialect import Dialect
from engines.game import Game
from engines.history import Command, MoveCommand
from engines.steps import DrawClaim

FIFTY_MOVES = 100
_CHESS960 = re.compile(r"(?:(?:chess ?)?960\b[\s:#]*|(?=[0-9]+$))(.*)", re.IGNORECASE | re.DOTALL)


class ChessGame(Game[ChessBoard]):
    name = "chess"
    title = "Chess"
    side_names = SIDE_NAMES
    standard_size = SIZE
    sizes = (SIZE,)
    sizes_in_words = "8x8"
    position_hint = "a FEN, or a Chess960 number"
    position_pattern = (
        r"[0-9a-zA-Z]{1,9}(?:/[0-9a-zA-Z]{1,9}){4,12}"
        r"(?:GAP[wbWB](?![^\W_])(?:GAP[-A-HKQa-hkq]{1,4}GAP(?:-|[a-hA-H][36])"
        r"(?:GAP[0-9]+(?![.0-9])){0,2})?)?"
    ).replace("GAP", r"(?:[ \t]+|_|%20)")
    legend = "White's pieces are in capitals."
    variants = ("Chess960",)
    evaluation = ChessEvaluation()
    save_suffix = ".pgn"
    moves_run_together = False
    is_solvable = False
    is_told_by_its_moves = True
    has_outside_engines = True
    kernel_package = "engines.chess.kernel"

    @classmethod
    def _set_up(cls, size: Size | None, position: str) -> ChessBoard:
        match = _CHESS960.fullmatch(position)
        if not match:
            return ChessBoard.from_fen(position or fen.START)
        start = match[1] or str(random.randrange(chess960.COUNT))
        if re.fullmatch("[0-9]{1,9}", start):
            if int(start) >= chess960.COUNT:
                raise SetupError("The Chess960 positions are numbered from 0 to 959.")
            start = chess960.start_fen(int(start))
        return ChessBoard.from_fen(start, chess960=True)

    @classmethod
    def dialects(cls, text: str) -> Iterable[Dialect]:
        return dialects.dialects(text)

    def recorded_move(self, board: ChessBoard, text: str) -> Move:
        if text.lower() not in spelling.NULL_MOVES:
            return board.parse(text)
        if board.is_check():
            raise IllegalMoveError("a player in check cannot skip a turn")
        return NULL_MOVE

    @property
    def start_position(self) -> str:
        board = self.history.start.board
        return f"chess960 {board.text()}" if board.chess960 else super().start_position

    def _plies_before_start(self) -> int:
        board = self.history.start.board
        return 2 * (board.move_number - 1) + board.turn

    def _judge(self, command: Command[ChessBoard]) -> Outcome | None:
        if outcome := command.board.outcome():
            return outcome
        if _occurrences(command)[command.board] >= 5:
            return Outcome(None, "fivefold repetition")
        return None

    def draw_claim(self) -> DrawClaim | None:
        """The rules allow a claim on this position, or on the one that a named move will bring."""
        if self.outcome:
            return None
        board, seen = self.board, _occurrences(self.history.current)
        if reason := _grounds(board.quiet_plies, seen[board]):
            return DrawClaim(reason)
        is_near = _grounds(board.quiet_plies + 1, max(seen.values()) + 1)
        for move in board.legal_moves() if is_near else ():
            after = board.after(move)
            if (reason := _grounds(after.quiet_plies, seen[after] + 1)) and not after.outcome():
                return DrawClaim(reason, board.notation(move))
        return None

    def can_win(self, side: Side) -> bool:
        return material.can_mate(self.board.squares, side)

    def spelt_out(self, command: MoveCommand[ChessBoard]) -> str:
        move, squares = command.move, command.before.squares
        piece = squares[move.origin]
        if move is NULL_MOVE or piece is None:
            return "no move"
        if command.notation.startswith("O-O"):
            wing = "queen" if command.notation.startswith("O-O-O") else "king"
            return f"{command.notation}: castles {wing}side"
        parts = [f"{piece.name} from {SQUARES[move.origin].name} to {SQUARES[move.target].name}"]
        for square in command.taken:
            if captured := squares[index_of(square)]:
                parts.append(f"taking the {captured.name} on {square.name}")
        if move.promotion and (promoted := command.board.squares[move.target]):
            parts.append(f"promoting to a {promoted.name}")
        return f"{command.notation}: {', '.join(parts)}"

    def reason_for(self, line: list[MoveCommand[ChessBoard]]) -> str:
        return reasons.reason_for(line)

    def objection_to_passing(self) -> str:
        return "The threat is to the king: it is in check." if self.board.is_check() else ""

    def remark(self) -> str:
        return "Check." if self.board.is_check() else ""

    def audit(self) -> str | None:
        from engines.chess.crosscheck import disagreement  # python-chess is slow to import.

        command = self.history.current
        came_by = (command.before, command.move) if isinstance(command, MoveCommand) else None
        return disagreement(self.board, came_by)


def _occurrences(command: Command[ChessBoard]) -> Counter[ChessBoard]:
    """How often each position has stood since the last capture or pawn move."""
    plies = min(command.board.quiet_plies, SEVENTY_FIVE_MOVES)
    return Counter(step.board for step in islice(command.lineage(), plies + 1))


def _grounds(quiet_plies: int, occurrences: int) -> str | None:
    if occurrences >= 3:
        return "threefold repetition"
    return "the fifty-move rule" if quiet_plies >= FIFTY_MOVES else None
