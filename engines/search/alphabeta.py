"""Minimax with alpha-beta pruning, in plain Python, for any game.

Every score is for the side to move, so one side's best is the negative of the other's (negamax).
"""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Sequence
from random import Random
from typing import Any, Generic

from engines.board import Board
from engines.history import B
from engines.search.budget import INFINITY, WIN, Budget
from engines.search.deepening import Searcher
from engines.search.levels import Level

MARGIN = 500  # Outweighs any number of plies, so a bigger win beats a quicker one.
LONGEST_EXCHANGE = 4
MOST_REMEMBERED = 200_000  # Positions, so that a long search stays within its memory.


class Evaluation(ABC, Generic[B]):
    """What a game tells the search."""

    has_margins = False  # Whether it matters by how much a game is won.
    unit = 10  # Of an estimate, as it is shown on the board.

    @abstractmethod
    def score(self, board: B) -> int:
        """How good an unfinished position looks; 100 is a clear edge, such as a pawn."""

    @abstractmethod
    def ordered(self, board: B, moves: Sequence[Any]) -> list[Any]:
        """The moves, most promising first."""

    def forcing(self, board: B, moves: Sequence[Any]) -> list[Any]:
        """The moves that must be played out before a position can be scored."""
        return []

    def margin(self, board: B) -> int:
        """By how much a finished game was won, where that counts."""
        return 0

    def exact_score(self, board: B, plies: int, margin: int) -> int:
        """What analysis reports for a win that is `plies` away."""
        return margin


class Search(Searcher, Generic[B]):
    """The search below one position. `seen` holds the positions that came before it."""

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
        self._last_guess = 0  # The depth of the last round that had to guess at a position.
        self._depth = 0
        self._best_moves: dict[B, Any] = {}
        self._refutations: dict[int, Any] = {}  # By ply: what last caused a cut-off there.
        # As people do, it misses a move in every line or in none.
        self._is_overlooked = defaultdict[Any, bool](lambda: random.random() < level.oversight)
        if evaluation.has_margins:
            self.rounds_after_proof = level.depth  # A bigger win may lie deeper.

    @property
    def nodes(self) -> int:
        return self._nodes

    def score(self, move: Any, depth: int, alpha: int, beta: int) -> int:
        self._depth = depth
        return -self._negamax(self._board.after(move), depth - 1, 1, -beta, -alpha)

    def sees_the_end(self, depth: int) -> bool:
        return self._last_guess < depth

    def _negamax(self, board: B, depth: int, ply: int, alpha: int, beta: int) -> int:
        """The exact score if it lies between `alpha` and `beta`; otherwise a bound beyond them."""
        # 1. Give up when the budget is spent.
        self._nodes += 1
        self._budget.check(self._nodes)

        # 2. A finished game needs no guess, and going back to an earlier position is a draw.
        moves = board.legal_moves()
        if not moves:
            return self._final_score(board, ply)
        if ply <= 2 and board in self._seen:
            return 0

        # 3. At the horizon, stand on the evaluation or play out the forcing moves.
        best = -INFINITY
        if depth <= 0:
            best, self._last_guess = self._evaluation.score(board), self._depth
            if best >= beta or not self._level.sees_exchanges or depth <= -LONGEST_EXCHANGE:
                return best
            moves = self._evaluation.forcing(board, moves)
        else:
            moves = self._ordered(board, moves, ply)

        # 4. Try each move, until one is so good that the other side would never allow it.
        for move in moves:
            score = -self._negamax(board.after(move), depth - 1, ply + 1, -beta, -max(alpha, best))
            if score > best:
                best = score
                if depth > 0 and score > alpha and len(self._best_moves) < MOST_REMEMBERED:
                    self._best_moves[board] = move
                if score >= beta:
                    self._refutations[ply] = move
                    break
        return best

    def _ordered(self, board: B, moves: Sequence[Any], ply: int) -> list[Any]:
        ordered = self._evaluation.ordered(board, moves)
        for place, hint in ((1, self._refutations.get(ply)), (0, self._best_moves.get(board))):
            if hint in ordered[place:]:
                ordered.remove(hint)
                ordered.insert(place, hint)
        if not self._level.oversight:
            return ordered
        noticed = [move for move in ordered if not self._is_overlooked[board.turn, move]]
        return noticed or ordered[:1]

    def _final_score(self, board: B, ply: int) -> int:
        outcome = board.outcome()
        if outcome is None or outcome.winner is None:
            return 0
        score = WIN + MARGIN * self._evaluation.margin(board) - ply
        return score if outcome.winner is board.turn else -score
