"""What a search may spend, and the scale of its scores."""

import math
import time
from collections.abc import Callable

# A score is for the side to move, and 100 is a clear edge, such as a pawn. A win that has been
# proved scores WIN, less the plies that it takes.
WIN = 30_000
DECIDED = 20_000
INFINITY = 1_000_000

Stop = Callable[[], bool]


def never() -> bool:
    return False


class SpentError(Exception):
    """Unwinds a search that has used up its budget, or was told to stop."""


class Budget:
    def __init__(self, nodes: float = math.inf, seconds: float = math.inf, stop: Stop = never):
        self.nodes = nodes
        self.seconds = seconds
        self.stop = stop
        self._began = time.monotonic()

    def share_spent(self, nodes: int) -> float:
        return max(nodes / self.nodes, (time.monotonic() - self._began) / self.seconds)

    def check(self, nodes: int) -> None:
        if self.share_spent(nodes) >= 1 or self.stop():
            raise SpentError

    def part(self, share: float, nodes: int = 0) -> "Budget":
        """A budget for a share of what is left, once `nodes` have been searched."""
        left = share * max(1 - self.share_spent(nodes), 1e-9)
        return Budget(self.nodes * left, self.seconds * left, self.stop)
