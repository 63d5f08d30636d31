"""Iterative deepening: the root of every search, compiled or not."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from random import Random
from typing import Any, Protocol

from engines.search.budget import DECIDED, INFINITY, Budget, SpentError
from engines.search.levels import Level


class Searcher(Protocol):
    """Searches below the moves of one position."""

    window: int = INFINITY  # How far a score usually moves from round to round.
    rounds_after_proof: int = 0  # A search that prunes may find a slow win before a quick one.

    @property
    def nodes(self) -> int: ...

    def score(self, move: Any, depth: int, alpha: int, beta: int) -> int:
        """A move's worth, `depth` plies deep: exact between `alpha` and `beta`, else a bound."""

    def sees_the_end(self, depth: int) -> bool:
        """Whether a deeper round could change nothing."""
        return False


@dataclass
class Choice:
    move: Any
    score: int = 0
    depth: int = 0  # Of the last round that was finished.
    is_best: bool = False  # Whether every other move has been held against this score.


def deepen(
    searcher: Searcher,
    moves: Sequence[Any],
    level: Level,
    budget: Budget,
    random: Random,
    on_round: Callable[[Choice], object] = lambda choice: None,
) -> Choice:
    """Search one ply deeper each round, and answer with the best move found so far."""
    # Each move is misjudged by a fixed amount, which also varies the games.
    blurs = {move: random.randint(0, level.blur) for move in moves}
    order, choice, rounds_since_proof = list(moves), Choice(moves[0]), 0
    with suppress(SpentError):
        for depth in range(1, level.depth + 1):
            # The last round's best goes first, so that a round cut short is still of use.
            order.sort(key=lambda move: move != choice.move)
            score = _near(searcher, choice, depth)
            is_same_proof = score == choice.score and abs(score) > DECIDED
            choice.score, choice.is_best = score, choice.is_best and is_same_proof
            for move in order[1:]:
                is_proved = abs(choice.score) > DECIDED
                bar = choice.score + (0 if is_proved else blurs[choice.move] - blurs[move])
                # A null window is enough to show that a move is no better.
                if searcher.score(move, depth, bar, bar + 1) <= bar:
                    continue
                if (score := searcher.score(move, depth, bar, INFINITY)) > bar:
                    choice.move, choice.score = move, score
            choice.depth, choice.is_best = depth, True
            on_round(choice)
            rounds_since_proof = rounds_since_proof + 1 if abs(choice.score) > DECIDED else 0
            if rounds_since_proof > searcher.rounds_after_proof or searcher.sees_the_end(depth):
                break
            budget.check(searcher.nodes)
    return choice


def _near(searcher: Searcher, last: Choice, depth: int) -> int:
    """The best move's new score, sought first in a narrow window round its last."""
    score, width = last.score, searcher.window if last.depth > 3 else INFINITY
    while True:
        alpha, beta = max(score - width, -INFINITY), min(score + width, INFINITY)
        score = searcher.score(last.move, depth, alpha, beta)
        if alpha < score < beta:
            return score
        width *= 3
