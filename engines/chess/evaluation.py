"""The static evaluation of chess in plain Python: material and piece-square tables."""

from collections.abc import Sequence

from engines.chess import draws
from engines.chess.board import ChessBoard
from engines.chess.book import BOOK
from engines.chess.geometry import SQUARES, WHITE, Move
from engines.chess.material import is_dead
from engines.chess.pieces import Piece
from engines.core.board import Side
from engines.core.evaluation import Evaluation
from engines.search.budget import WIN

# Material follows the usual count; the rest is chosen by judgement.
MATERIAL = {"P": 100, "N": 310, "B": 325, "R": 500, "Q": 920, "K": 0}
PER_STEP_TO_CENTRE = {"P": 0, "N": 10, "B": 5, "R": 1, "Q": 1, "K": 9}
PAWN_BY_RANK = (0, 0, 2, 6, 16, 40, 80, 0)
CENTRE_PAWN = 24
UNDEVELOPED = -14
ROOK_ON_SEVENTH = 20
SHELTERED_KING_BY_FILE = (20, 35, 20, -5, 0, 0, 40, 20)
EXPOSED_KING_PER_RANK = -30
KINGS_APART = -8
ENDGAME_MEN = 14
KNOWN_DRAW_MEN = 8
DECISIVE_LEAD = 350


def _placement(letter: str, file: int, rank: int, is_endgame: bool) -> int:
    """Return a square's value to a piece, in centipawns. `rank` counts from its own side."""
    score = PER_STEP_TO_CENTRE[letter] * (min(file, 7 - file) + min(rank, 7 - rank))
    match letter:
        case "P" if is_endgame:
            return 2 * PAWN_BY_RANK[rank]
        case "P":
            return PAWN_BY_RANK[rank] + CENTRE_PAWN * (file in (3, 4) and rank >= 3)
        case "N" | "B":
            return score + UNDEVELOPED * (rank == 0)
        case "R":
            return score + ROOK_ON_SEVENTH * (rank == 6)
        case "K" if not is_endgame:
            return SHELTERED_KING_BY_FILE[file] + EXPOSED_KING_PER_RANK * rank
    return score


def _table(is_endgame: bool) -> dict[Piece, list[int]]:
    """Return the piece-square table: each piece's value to White on each square."""
    return {
        Piece.of(letter, side): [
            sign * (worth + _placement(letter, file, abs(7 * side - rank), is_endgame))
            for file, rank in SQUARES
        ]
        for letter, worth in MATERIAL.items()
        for side, sign in zip(Side, (1, -1), strict=True)
    }


class ChessEvaluation(Evaluation[ChessBoard]):
    """The Strategy by which the shared search scores chess positions and orders their moves."""

    is_solvable = False
    is_in_centipawns = True
    best_lines = 3
    kernel_package = "engines.chess.kernel"
    first_compiled_level = 3
    book = BOOK
    policy_module = "engines.chess.policy"

    def __init__(self) -> None:
        self._tables = (_table(is_endgame=False), _table(is_endgame=True))

    def score(self, board: ChessBoard) -> int:
        men = [(square, piece) for square, piece in enumerate(board.squares) if piece is not None]
        if len(men) <= 4 and is_dead(board.squares):
            return 0
        is_endgame = len(men) <= ENDGAME_MEN
        table = self._tables[is_endgame]
        score = sum([table[piece][square] for square, piece in men])
        leader = WHITE if score > 0 else WHITE.other
        if len(men) <= KNOWN_DRAW_MEN and draws.cannot_win(men, leader, board.kings[leader.other]):
            return 0
        if is_endgame and abs(score) > DECISIVE_LEAD:
            # The winner's king has to come and help with the mate.
            white, black = (SQUARES[king] for king in board.kings)
            distance = abs(white.column - black.column) + abs(white.row - black.row)
            score += KINGS_APART * distance * (1 if score > 0 else -1)
        return score if board.turn is WHITE else -score

    def exact_score(self, board: ChessBoard, plies: int, margin: int) -> int:
        return WIN - plies

    def ordered(self, board: ChessBoard, moves: Sequence[Move]) -> list[Move]:
        table, squares = self._tables[0], board.squares
        sign = 1 if board.turn is WHITE else -1

        def order_score(move: Move) -> int:
            piece = squares[move.origin]
            assert piece is not None
            if gain := _gain(board, move):
                return 1000 * gain - 100 * piece.value  # MVV-LVA: big victims, small attackers.
            return sign * (table[piece][move.target] - table[piece][move.origin])

        return sorted(moves, key=order_score, reverse=True)

    def forcing(self, board: ChessBoard, moves: Sequence[Move]) -> list[Move]:
        return self.ordered(board, [move for move in moves if _gain(board, move)])


def _gain(board: ChessBoard, move: Move) -> int:
    """Return the material that a move wins at once, in pawns."""
    victim = board.squares[move.target]
    captured = victim.value if victim is not None and victim.side is not board.turn else 0
    return captured + 8 if move.promotion == "Q" else captured
