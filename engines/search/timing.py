"""How long to think on a clock."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from engines.game import AnyGame

LAG = 0.03  # Seconds that a move may take to reach the clock.
USUAL_MOVES_TO_GO = 25


class Allowance(NamedTuple):
    usual: float  # After this, no new round of the search is begun.
    most: float


def thinking_time(game: AnyGame) -> float:
    """The most seconds that the side to move should give to this move."""
    if not game.clock:
        return math.inf
    return allowance(game.time_left(game.board.turn), game.clock.control.increment).usual


def allowance(remaining: float, increment: float = 0, moves_to_go: int = 0) -> Allowance:
    spare = max(remaining - LAG, remaining / 10, 0.001)
    share = spare / min(moves_to_go or USUAL_MOVES_TO_GO, USUAL_MOVES_TO_GO) + 0.75 * increment
    return Allowance(min(0.65 * share, spare / 2), min(3 * share, 0.75 * spare))
