"""A review as a whole."""

from collections import Counter
from typing import Any, NamedTuple, Self

from engines.coach.annotation import NAGS
from engines.core.annotations import NAG_SIGNS, MarginLost, MoveReview, Verdict
from engines.core.board import Side
from engines.core.game import AnyGame
from engines.core.tree import MoveNode

_PLURALS = {Verdict.INACCURACY: "inaccuracies"}
FAULTS = (Verdict.BLUNDER, Verdict.MISTAKE, Verdict.INACCURACY)


class Summary(NamedTuple):
    """Holds the reviews of the main line's moves, and counts each side's faults."""

    findings: dict[MoveNode[Any], MoveReview]

    @classmethod
    def of(cls, game: AnyGame) -> Self:
        return cls(
            {move: found for move in game.history.main_line() if (found := move.annotations.review)}
        )

    def counts(self, side: Side) -> Counter[Verdict]:
        return Counter(found.verdict for move, found in self.findings.items() if move.side is side)

    def margin_lost(self, side: Side) -> MarginLost | None:
        """Return the sum over a side's moves, if the review has counted that."""
        own = (found for move, found in self.findings.items() if move.side is side)
        losses = [found.margin_lost for found in own if found.margin_lost]
        if not losses:
            return None
        is_exact = all(each.is_exact for each in losses)
        return MarginLost(sum(each.amount for each in losses), is_exact)

    def in_marks(self, side: Side) -> str:
        """Return a side's faults as the move list marks them, such as "3?? 1?"."""
        counts = self.counts(side)
        marks = (f"{counts[each]}{NAG_SIGNS[NAGS[each]]}" for each in FAULTS if counts[each])
        return " ".join(marks) or "no mistakes"

    def in_words(self, side: Side) -> str:
        counts = self.counts(side)
        parts = [
            f"{count} {verdict if count == 1 else _PLURALS.get(verdict, f'{verdict}s')}"
            for verdict in FAULTS
            if (count := counts[verdict])
        ]
        return ", ".join(parts) or "no mistakes"
