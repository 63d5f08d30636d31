"""How strongly the computer plays."""

import math
from typing import NamedTuple

DEEPEST = 100  # Plies.


class Level(NamedTuple):
    """Bounded by depth and nodes, a level is as strong on any machine."""

    depth: int = DEEPEST
    nodes: float = math.inf
    blur: int = 0  # The most by which it misjudges a move; 100 is a clear edge.
    oversight: float = 0  # The chance that it never thinks of a given later move.
    sees_exchanges: bool = True
    seconds: float = math.inf  # For analysis, and on a clock.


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

# For the search in plain Python. Where a game has a kernel, that takes over the higher ones.
LEVELS = {
    1: Level(depth=2, nodes=2_000, blur=220, oversight=0.6, sees_exchanges=False),
    2: Level(depth=2, nodes=2_000, blur=140, sees_exchanges=False),
    3: Level(depth=4, nodes=2_500, blur=90),
    4: Level(depth=4, nodes=8_000, blur=30),
    5: Level(depth=5, nodes=12_000, blur=15),
    6: Level(depth=6, nodes=20_000, blur=8),
    7: Level(depth=8, nodes=32_000, blur=5),
    8: Level(nodes=48_000, blur=3),
}
FIRST_COMPILED_LEVEL = 4
