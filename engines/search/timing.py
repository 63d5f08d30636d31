"""How long to think on a clock."""

import math
from typing import NamedTuple

from engines.core.game import AnyGame

MOVE_OVERHEAD = 0.03  # Seconds that a move may take to reach the clock.
MAX_MOVES_TO_GO = 25


class TimeLimits(NamedTuple):
    """The seconds that one move may take."""

    soft: float  # After this, no new iteration is begun.
    hard: float  # After this, the search is stopped.


def thinking_time(game: AnyGame) -> float:
    """Return the most seconds that the side to move should give to this move."""
    if not game.clock:
        return math.inf
    return time_limits(game.time_left(game.board.turn), game.clock.control.increment).soft


def time_limits(remaining: float, increment: float = 0, moves_to_go: int = 0) -> TimeLimits:
    """Return the limits for one move, given the seconds on the clock and those added each move."""
    spare = max(remaining - MOVE_OVERHEAD, remaining / 10, 0.001)
    share = spare / min(moves_to_go or MAX_MOVES_TO_GO, MAX_MOVES_TO_GO) + 0.75 * increment
    return TimeLimits(min(0.65 * share, spare / 2), min(3 * share, 0.75 * spare))
