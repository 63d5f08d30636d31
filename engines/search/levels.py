"""How strongly the computer plays."""

import math
from typing import NamedTuple, Self

MAX_DEPTH = 100  # Plies.


class Level(NamedTuple):
    """The limits and handicaps of a search. Depth and nodes make it as strong on any machine."""

    depth: int = MAX_DEPTH
    nodes: float = math.inf
    eval_noise: int = 0  # The most by which a move is misjudged; 100 is a clear edge.
    miss_probability: float = 0  # The chance that a given later move is never considered.
    has_quiescence: bool = True
    seconds: float = math.inf  # Only analysis and games on a clock set this.
    # In place of noise: the bonus for a move that the policy finds e times as likely as another.
    policy_weight: int = 0
    temperature: float = 0  # At 1, equal moves are drawn as people play them. At 0, none is drawn.

    def unbiased(self) -> Self:
        """Return a level with the same limits that judges moves by their scores alone."""
        return self._replace(eval_noise=0, policy_weight=0)


NAMES = {
    1: "Beginner",
    2: "Novice",
    3: "Casual",
    4: "Keen",
    5: "Club",
    6: "Strong",
    7: "Expert",
    8: "Master",
}
DEFAULT_LEVEL = 3

# These are for the search in plain Python. A game's policy and its kernel have tables of their own.
LEVELS = {
    1: Level(depth=2, nodes=2_000, eval_noise=220, miss_probability=0.6, has_quiescence=False),
    2: Level(depth=2, nodes=2_000, eval_noise=140, has_quiescence=False),
    3: Level(depth=4, nodes=2_500, eval_noise=90),
    4: Level(depth=4, nodes=8_000, eval_noise=30),
    5: Level(depth=5, nodes=12_000, eval_noise=15),
    6: Level(depth=6, nodes=20_000, eval_noise=8),
    7: Level(depth=8, nodes=32_000, eval_noise=5),
    8: Level(nodes=48_000, eval_noise=3),
}


def is_on_dial(level: object) -> bool:
    """Whether a value is one of the levels, or a fraction between two of them."""
    if type(level) is float:
        return min(LEVELS) < level < max(LEVELS) and not level.is_integer()
    return type(level) is int and level in LEVELS


def level_at(dial: float) -> float:
    """Return a setting of the dial as a level: an `int` at each mark, and a `float` between."""
    return int(dial) if dial.is_integer() else dial
