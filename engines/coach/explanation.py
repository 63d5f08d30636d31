"""Why a move is bad or good, in one sentence, with the line that shows it.

Each game's `Wording` finds the reasons. Where it finds none, the sentence has only the score.
"""

from itertools import takewhile
from typing import Any, NamedTuple

from engines.coach.lines import Line, line_from
from engines.core.annotations import Brush, Drawing, MoveReview
from engines.core.board import Side
from engines.core.game import AnyGame
from engines.core.reason import Reason
from engines.core.text import sentence
from engines.core.tree import GameNode, MoveNode

_PLIES_TOLD = 7  # The rest of a line is only there to step through.
_PLIES_WITH_A_SCORE = 5
_WON, _NOT_WON = 0.9, 0.6  # Chances.


class Explanation(NamedTuple):
    """What is said of a move, and what shows it on the board."""

    game: AnyGame
    move: MoveNode[Any]
    reason: Reason  # Its line begins with the move or, if a better one was missed, with that.
    is_only_a_score: bool = False

    @property
    def is_a_miss(self) -> bool:
        return self.reason.line[0] is not self.move

    @property
    def predicate(self) -> str:
        """The sentence less the move: "loses a bishop for a pawn: 10... gxh6"."""
        wording, (_, *rest) = self.game.type.wording, self.reason.line
        if not rest:
            return self.reason.clause
        more = " ..." if rest[_PLIES_TOLD:] else ""
        return f"{self.reason.clause}: {wording.line_name(rest[:_PLIES_TOLD])}{more}"

    @property
    def text(self) -> str:
        """The sentence, for use within another: "column 4 blocks four."."""
        clause = f"{self.game.type.wording.move_name(self.move)} {self.predicate}"
        return clause if clause.endswith(".") else f"{clause}."

    @property
    def sentence(self) -> str:
        """The sentence with the move as its subject."""
        is_notation = self.text.startswith(self.move.notation)  # Then its case matters.
        return self.text if is_notation else sentence(self.text)

    @property
    def why(self) -> str:
        """The sentence to stand beside the move: "Loses a bishop for a pawn: 10... gxh6."."""
        return sentence(self.predicate)

    @property
    def as_it(self) -> str:
        """The sentence to follow one that has named the move: "It blocks four."."""
        return sentence(f"It {self.predicate}")

    def drawings(self, plies_played: int) -> tuple[Drawing, ...]:
        """Return the marks for a point in the line: the reason's squares, and the next move."""
        coming = self.reason.line[plies_played : plies_played + 1]
        return (
            *(Drawing(Brush.GREEN, self.game.type.wording.squares_of(move)) for move in coming),
            *(Drawing(Brush.RED, (square,)) for square in self.reason.squares),
        )


def of_fault(game: AnyGame, move: GameNode[Any]) -> Explanation | None:
    """Return what a review holds against a move, if it has kept its grounds."""
    review = move.annotations.review
    if isinstance(move, MoveNode) and review and review.grounds:
        return against(game, move, review)
    return None


def against(game: AnyGame, move: MoveNode[Any], review: MoveReview) -> Explanation:
    """Return what a move allows or, failing that, what it misses."""
    wording, (line, better) = game.type.wording, _lines(move, review)
    reason = wording.reason_against(line, better)
    if not reason and better and (missed := wording.reason_for(better)) and missed.squares:
        claim = f"misses {wording.move_name(better[0])}, which {missed.claim}"
        reason = missed._replace(claim=claim)
    return _explained(game, line, review, reason)


def against_try(game: AnyGame, tried: MoveNode[Any], review: MoveReview) -> Explanation:
    """Return what a try allows, with nothing that gives away the review's best move."""
    wording, (line, better) = game.type.wording, _lines(tried, review)
    reason = wording.reason_against(line, better)
    outcome = line[-1].board.outcome()
    if outcome and outcome.winner is tried.side and not review.margin_lost:
        reason = wording.reason_for(line)  # It wins too, only later.
    answer = better[0] if better else tried
    secret = {*wording.squares_of(answer)[-1:]} if better else set()
    if reason and secret & {*reason.squares}:
        reason = Reason(reason.claim, reason.line)

    def is_harmless(move: MoveNode[Any]) -> bool:
        return move.code != answer.code and not secret & {*wording.squares_of(move)[-1:]}

    told = _explained(game, line, review, reason)
    replies = takewhile(is_harmless, told.reason.line[1:])
    return told._replace(reason=told.reason._replace(line=[tried, *replies]))


def _lines(move: MoveNode[Any], review: MoveReview) -> tuple[Line, Line]:
    """Return the line that begins with a move, and the one that begins with the better move."""
    assert review.grounds
    better = line_from(move.parent, review.grounds.better)
    is_another = better and better[0].move != move.move
    return [move, *line_from(move, review.grounds.replies)], better if is_another else []


def _explained(game: AnyGame, line: Line, review: MoveReview, reason: Reason | None) -> Explanation:
    """Return a reason with the margin that the move lost or, for want of one, the score alone."""
    lost = review.margin_lost
    cost = game.type.wording.margin(lost) if lost and lost.amount else ""
    if not reason:
        claim = f"loses {cost}" if cost else _change_of_chances(game, line[0].side, review)
        reason = Reason(claim, line[:_PLIES_WITH_A_SCORE])
        return Explanation(game, line[0], reason, is_only_a_score=True)
    if cost:
        reason = reason._replace(claim=f"{reason.clause}, for a loss of {cost}", place="")
    return Explanation(game, line[0], reason)


def _change_of_chances(game: AnyGame, side: Side, review: MoveReview) -> str:
    assert review.grounds
    before, after = (
        side.chances(chances, of=Side.FIRST)
        for chances in (review.grounds.first_sides_chances, review.first_sides_chances)
    )
    whose = f"{game.type.side_names[side]}'s chances"
    if after >= before:
        return f"leaves {whose} at {after:.0%}"
    if before >= _WON and after <= _NOT_WON:
        return f"lets a win go, from {before:.0%} to {after:.0%}"
    return f"cuts {whose} from {before:.0%} to {after:.0%}"
