"""Minimax with alpha-beta pruning and iterative deepening, for any game.

Every score is for the side to move, so one side's best is the negative of the other's (negamax).
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from random import Random
from typing import Any, Generic, NamedTuple

from engines.board import Board
from engines.history import B
from engines.search.levels import Level

WIN = 1_000_000
DECIDED = WIN // 2  # Beyond any evaluation.
INFINITY = 2 * WIN
MARGIN = 200  # Outweighs any number of plies, so a bigger win beats a quicker one.
LONGEST_EXCHANGE = 4

Stop = Callable[[], bool]


def never() -> bool:
    return False


class Evaluation(ABC, Generic[B]):
    """What a game tells the search."""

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


class Choice(NamedTuple):
    move: Any
    score: int


class _OutOfTimeError(Exception):
    """Unwinds a search that has used up its nodes or was told to stop."""


class Search(Generic[B]):
    """One search for one move."""

    def __init__(
        self,
        evaluation: Evaluation[B],
        level: Level,
        random: Random,
        seen: set[Board[Any]],
        stop: Stop = never,
    ) -> None:
        self._evaluation = evaluation
        self._level = level
        self._random = random
        self._seen = seen
        self._stop = stop
        self._nodes = 0
        self._best_moves: dict[B, Any] = {}
        self._refutations: dict[int, Any] = {}  # By ply: what last caused a cut-off there.

    def best(self, board: B) -> Choice:
        """Search one ply deeper each round, and answer with the best move found so far."""
        moves = self._evaluation.ordered(board, board.legal_moves())
        # Each move is misjudged by a fixed amount, which also varies the games.
        blurs = {move: self._random.randint(0, self._level.blur) for move in moves}
        choice = Choice(moves[0], 0)
        try:
            for depth in range(self._level.depth if len(moves) > 1 else 1):
                # The last round's best goes first, so a round cut short is still of use.
                moves.sort(key=lambda move: move != choice.move)
                alpha = -INFINITY
                for move in moves:
                    after, blur = board.after(move), blurs[move]
                    floor = alpha if abs(alpha) > DECIDED else alpha - blur
                    score = -self._negamax(after, depth, 1, -INFINITY, -floor)
                    if score > floor:
                        alpha = score if abs(score) > DECIDED else score + blur
                        choice = Choice(move, score)
                if abs(choice.score) > DECIDED:
                    break
        except _OutOfTimeError:
            pass
        return choice

    def _negamax(self, board: B, depth: int, ply: int, alpha: int, beta: int) -> int:
        """The exact score if it lies between `alpha` and `beta`; otherwise a bound beyond them."""
        # 1. Give up when the budget is spent.
        self._nodes += 1
        if self._nodes > self._level.nodes or self._stop():
            raise _OutOfTimeError

        # 2. A finished game needs no guess, and going back to an earlier position is a draw.
        moves = board.legal_moves()
        if not moves:
            return self._final_score(board, ply)
        if ply <= 2 and board in self._seen:
            return 0

        # 3. At the horizon, stand on the evaluation or play out the forcing moves.
        best = -INFINITY
        if depth <= 0:
            best = self._evaluation.score(board)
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
                if depth > 0 and score > alpha:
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
        return ordered

    def _final_score(self, board: B, ply: int) -> int:
        outcome = board.outcome()
        if outcome is None or outcome.winner is None:
            return 0
        score = WIN + MARGIN * self._evaluation.margin(board) - ply
        return score if outcome.winner is board.turn else -score
