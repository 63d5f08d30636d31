"""How a reviewed game stood after each of its moves, for the first side."""

from typing import Any, NamedTuple, Self

from engines.core.annotations import Score
from engines.core.board import Side
from engines.core.game import AnyGame
from engines.core.tree import GameNode, MoveNode

LEAST_SPAN = 8  # Of a graph of margins, so that a close game looks close.


class ReviewGraph(NamedTuple):
    """Measures a game by its margin where that counts and is known, and else by the chances."""

    game: AnyGame
    span: int | None  # The widest margin that the graph holds, or None for a graph of chances.

    @classmethod
    def of(cls, game: AnyGame) -> Self:
        if not game.type.evaluation.has_margins:
            return cls(game, None)
        reviewed = (move for move in game.history.main_line() if move.annotations.review)
        scores = [move.annotations.evaluation for move in reviewed]
        if not all(scores):  # A review in a file need not have them.
            return cls(game, None)
        return cls(game, max([LEAST_SPAN, *(round(abs(each.value)) for each in scores if each)]))

    @property
    def measure(self) -> str:
        """What the graph shows, such as "White's chances"."""
        first, wording = self.game.type.side_names[Side.FIRST], self.game.type.wording
        if self.span is None:
            return f"{first}'s chances"
        return f"{first}'s lead, ±{wording.amount(self.span)}"

    def share_after(self, move: MoveNode[Any]) -> float:
        """Return the graph's height at a reviewed move, from 0 to 1."""
        review, score = move.annotations.review, move.annotations.evaluation
        assert review
        if self.span and score:
            return (1 + score.value / self.span) / 2
        return review.first_sides_chances

    def swing(self, move: MoveNode[Any]) -> str:
        """Return how the game stood before and after a reviewed move, such as "+0.2 → −1.6"."""
        review, score = move.annotations.review, move.annotations.evaluation
        assert review
        if self.span and score and review.margin_lost:
            lost = review.margin_lost.amount * (1 if move.side is Side.FIRST else -1)
            return f"{_signed(score.value + lost, 0)} → {_signed(score.value, 0)}"
        standings = (self._standing(move.parent.last_move), self._standing(move))
        return " → ".join(filter(None, standings))

    def _standing(self, node: GameNode[Any] | None) -> str:
        if not node:
            return ""
        notes = node.annotations
        if self.game.type.evaluation.is_in_centipawns:
            if outcome := node.board.outcome():
                return str(outcome.result)
            if notes.evaluation:
                return _in_pawns(notes.evaluation)
        return f"{notes.review.first_sides_chances:.0%}" if notes.review else ""


def _in_pawns(score: Score) -> str:
    return str(score).replace("-", "−") if score.is_mate else _signed(score.value, 1)


def _signed(value: float, places: int) -> str:
    size = f"{abs(value):.{places}f}"
    return f"{'+' if value > 0 else '−'}{size}" if float(size) else size
