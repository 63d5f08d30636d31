"""How strongly the computer plays."""

from typing import NamedTuple


class Level(NamedTuple):
    depth: int  # In plies.
    nodes: int  # Bounds the work, so that a level is as strong on any machine.
    blur: int  # The most by which it misjudges a move; 100 is a clear edge.
    sees_exchanges: bool = True


LEVELS = {
    1: Level(depth=1, nodes=500, blur=150, sees_exchanges=False),
    2: Level(depth=2, nodes=1_000, blur=90, sees_exchanges=False),
    3: Level(depth=2, nodes=2_000, blur=45),
    4: Level(depth=3, nodes=4_000, blur=25),
    5: Level(depth=4, nodes=8_000, blur=15),
    6: Level(depth=5, nodes=16_000, blur=8),
    7: Level(depth=7, nodes=32_000, blur=5),
    8: Level(depth=64, nodes=64_000, blur=3),
}
DEFAULT_LEVEL = 3
