"""Iterative deepening: the root of every search, compiled or not."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Protocol

from engines.search.budget import DECIDED, INFINITY, Budget, BudgetExhaustedError
from engines.search.levels import Level


class Searcher(Protocol):
    """Searches below the moves of one position."""

    aspiration_window: int = INFINITY  # How far a score usually moves between iterations.
    depth_after_proof: int = 0  # With pruning, a slow win may be found before a quick one.

    @property
    def nodes(self) -> int: ...

    def score(self, move: Any, depth: int, alpha: int, beta: int) -> int:
        """Return a move's score at a depth: exact between `alpha` and `beta`, else a bound."""

    def is_exhaustive(self, depth: int) -> bool:
        """Whether a search to this depth reached every ending, so that no deeper one is needed."""
        return False


@dataclass
class Choice:
    """The best move that the iterations have found so far, with its score."""

    move: Any
    score: int = 0
    depth: int = 0  # The depth of the last iteration that was finished.
    is_best: bool = False  # Whether every other move has been shown to be no better.


def deepen(
    searcher: Searcher,
    biases: Mapping[Any, int],
    level: Level,
    budget: Budget,
    on_iteration: Callable[[Choice], object] = lambda choice: None,
) -> Choice:
    """Search one ply deeper each iteration until a limit is reached, and return the best move.

    `biases` holds the moves in the order to try them, each with what is added to its score when
    moves are compared. No bias outweighs a proved win or loss.
    """
    order = list(biases)
    choice, proofs = Choice(order[0]), 0
    with suppress(BudgetExhaustedError):
        for depth in range(1, level.depth + 1):
            # The best move so far goes first, so that an iteration cut short is still of use.
            order.sort(key=lambda move: move != choice.move)
            score = _aspiration_search(searcher, choice, depth)
            is_same_proof = score == choice.score and abs(score) > DECIDED
            choice.score, choice.is_best = score, choice.is_best and is_same_proof
            for move in order[1:]:
                bias = 0 if abs(choice.score) > DECIDED else biases[choice.move] - biases[move]
                threshold = choice.score + bias
                # A null window is enough to show that a move is no better.
                if searcher.score(move, depth, threshold, threshold + 1) <= threshold:
                    continue
                if (score := searcher.score(move, depth, threshold, INFINITY)) > threshold:
                    choice.move, choice.score = move, score
            choice.depth, choice.is_best = depth, True
            on_iteration(choice)
            proofs = proofs + 1 if abs(choice.score) > DECIDED else 0
            if proofs > searcher.depth_after_proof or searcher.is_exhaustive(depth):
                break
            budget.check(searcher.nodes)
    return choice


def _aspiration_search(searcher: Searcher, last: Choice, depth: int) -> int:
    """Return the best move's new score, trying a narrow window round its last score first."""
    score, width = last.score, searcher.aspiration_window if last.depth > 3 else INFINITY
    while True:
        alpha, beta = max(score - width, -INFINITY), min(score + width, INFINITY)
        score = searcher.score(last.move, depth, alpha, beta)
        if alpha < score < beta:
            return score
        width *= 3
