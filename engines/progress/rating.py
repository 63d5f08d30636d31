"""A rating on Parlour's own scale: the setting of the strength dial that a player scores half at.

After each game it moves by how much the score differs from what was expected, as Elo's does.
"""

import math

from engines.search.levels import DEFAULT_LEVEL, LEVELS

FIRST_RATING = float(DEFAULT_LEVEL)
_LOWEST, _HIGHEST = min(LEVELS) - 0.9, max(LEVELS) + 0.9  # There is room beyond the dial's ends.
_STEEPNESS = 1.6  # With this, a lead of one level is worth 83%.
_LEAST_STEP = 0.3


def rating_after(rating: float, games: int, dial: float, score: float) -> float:
    """Return a rating after one more game. The first `games` move it furthest, to settle soon."""
    expected = 1 / (1 + math.exp(_STEEPNESS * (dial - rating)))
    step = max(8 / (games + 4), _LEAST_STEP)
    return min(max(rating + step * (score - expected), _LOWEST), _HIGHEST)


def dial_for(rating: float) -> float:
    """Return the setting of the dial that makes an even game."""
    return round(min(max(rating, min(LEVELS)), max(LEVELS)), 2)
