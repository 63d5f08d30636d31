"""What a search may spend, and the scale of its scores."""

import math
import time
from collections.abc import Callable

# A score is for the side to move, and 100 is a clear edge, such as a pawn. A proved win scores
# WIN less the plies that it takes, so any score beyond DECIDED is a proved win or loss.
WIN = 30_000
DECIDED = 20_000
INFINITY = 1_000_000

Stop = Callable[[], bool]


def never() -> bool:
    """Return False. This is the `Stop` of a search that nobody interrupts."""
    return False


class BudgetExhaustedError(Exception):
    """Unwinds a search that has used up its budget, or was told to stop."""


class Budget:
    """A limit on a search's nodes and seconds, with a callback that can stop it sooner."""

    def __init__(self, nodes: float = math.inf, seconds: float = math.inf, stop: Stop = never):
        self.nodes = nodes
        self.seconds = seconds
        self.stop = stop
        self._began = time.monotonic()

    def share_spent(self, nodes: int) -> float:
        """Return the share of the nodes or of the seconds that is used up, whichever is greater."""
        return max(nodes / self.nodes, (time.monotonic() - self._began) / self.seconds)

    def check(self, nodes: int) -> None:
        """Raise `BudgetExhaustedError` if a search must end, having visited so many nodes."""
        if self.share_spent(nodes) >= 1 or self.stop():
            raise BudgetExhaustedError

    def part(self, share: float, nodes: int = 0) -> "Budget":
        """Return a budget for a share of what is left once `nodes` have been searched."""
        left = share * max(1 - self.share_spent(nodes), 1e-9)
        return Budget(self.nodes * left, self.seconds * left, self.stop)
