"""Minimax with alpha-beta pruning, in plain Python, for any game.

Every score is for the side to move, so one side's best is the negative of the other's (negamax).
"""

from collections import defaultdict
from collections.abc import Sequence
from random import Random
from typing import Any, Generic

from engines.core.board import B, Board
from engines.core.evaluation import Evaluation
from engines.search.budget import INFINITY, WIN, Budget
from engines.search.deepening import Searcher
from engines.search.levels import Level

MARGIN = 500  # A point of margin outweighs any number of plies, so a bigger win is preferred.
MAX_QUIESCENCE_DEPTH = 4
MAX_BEST_MOVES = 200_000  # This keeps a long search within its memory.


class Search(Searcher, Generic[B]):
    """Searches below one position. `seen` holds the earlier positions, to find repetitions."""

    def __init__(
        self,
        board: B,
        evaluation: Evaluation[B],
        level: Level,
        budget: Budget,
        random: Random,
        seen: set[Board[Any]],
    ) -> None:
        self._board = board
        self._evaluation = evaluation
        self._level = level
        self._budget = budget
        self._seen = seen
        self._nodes = 0
        self._last_eval_depth = 0  # The last iteration that needed a static evaluation.
        self._depth = 0
        self._best_moves: dict[B, Any] = {}
        self._killers: dict[int, Any] = {}  # By ply: the move that last caused a cutoff there.
        # A weak level misses a move in every line or in none, as people do.
        self._is_missed = defaultdict[Any, bool](lambda: random.random() < level.miss_probability)
        if evaluation.has_margins:
            self.depth_after_proof = level.depth  # A bigger win may lie deeper.

    @property
    def nodes(self) -> int:
        return self._nodes

    def score(self, move: Any, depth: int, alpha: int, beta: int) -> int:
        self._depth = depth
        return -self._negamax(self._board.after(move), depth - 1, 1, -beta, -alpha)

    def is_exhaustive(self, depth: int) -> bool:
        return self._last_eval_depth < depth

    def _negamax(self, board: B, depth: int, ply: int, alpha: int, beta: int) -> int:
        """Return the score: exact between `alpha` and `beta`, and otherwise a bound."""
        # 1. Stop when the budget is exhausted.
        self._nodes += 1
        self._budget.check(self._nodes)

        # 2. A finished game has an exact score, and a repetition counts as a draw.
        moves = board.legal_moves()
        if not moves:
            return self._final_score(board, ply)
        if ply <= 2 and board in self._seen:
            return 0

        # 3. Quiescence search: at the horizon, stand pat or play out the forcing moves.
        best = -INFINITY
        if depth <= 0:
            best, self._last_eval_depth = self._evaluation.score(board), self._depth
            if best >= beta or not self._level.has_quiescence or depth <= -MAX_QUIESCENCE_DEPTH:
                return best
            moves = self._evaluation.forcing(board, moves)
        else:
            moves = self._ordered(board, moves, ply)

        # 4. Try each move until a beta cutoff, a score that the other side would never allow.
        for move in moves:
            score = -self._negamax(board.after(move), depth - 1, ply + 1, -beta, -max(alpha, best))
            if score > best:
                best = score
                if depth > 0 and score > alpha and len(self._best_moves) < MAX_BEST_MOVES:
                    self._best_moves[board] = move
                if score >= beta:
                    self._killers[ply] = move
                    break
        return best

    def _ordered(self, board: B, moves: Sequence[Any], ply: int) -> list[Any]:
        """Put the best move known and the killer move first, and drop any that are missed."""
        ordered = self._evaluation.ordered(board, moves)
        for place, hint in ((1, self._killers.get(ply)), (0, self._best_moves.get(board))):
            if hint in ordered[place:]:
                ordered.remove(hint)
                ordered.insert(place, hint)
        if not self._level.miss_probability:
            return ordered
        noticed = [move for move in ordered if not self._is_missed[board.turn, move]]
        return noticed or ordered[:1]

    def _final_score(self, board: B, ply: int) -> int:
        outcome = board.outcome()
        if outcome is None or outcome.winner is None:
            return 0
        score = WIN + MARGIN * self._evaluation.margin(board) - ply
        return score if outcome.winner is board.turn else -score
