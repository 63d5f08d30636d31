"""Keeping a review in the game that it is about. Nothing of the player's own is taken out."""

from itertools import takewhile
from typing import Any

from engines.coach.judgement import Judgement, margin_of
from engines.coach.lines import line_from, line_of
from engines.coach.review import has_verdict
from engines.coach.tips import score_of
from engines.core.annotations import Grounds, MoveReview, Score, Verdict
from engines.core.board import MoveError, Side
from engines.core.game import AnyGame
from engines.core.tree import GameNode, MoveNode

NAGS = {Verdict.INACCURACY: 6, Verdict.MISTAKE: 2, Verdict.BLUNDER: 4}
MAX_VARIATION_LENGTH = 6  # In plies.


def review_of(judgement: Judgement) -> MoveReview:
    """Return the part of a judgement that is kept with its move."""
    review = with_grounds(judgement)
    return review._replace(grounds=None) if judgement.verdict is Verdict.OK else review


def with_grounds(judgement: Judgement) -> MoveReview:
    """Return a judgement as a move's review, with its grounds even if the move is no fault."""
    move, played, best, _, margin_lost = judgement
    before, after = (
        round(Side.FIRST.chances(each.chances, of=move.side), 2) for each in (best, played)
    )
    grounds = Grounds(before, played.line, (best.move, *best.line))
    return MoveReview(judgement.verdict, after, best.move, margin_lost, grounds)


def is_fault(node: GameNode[Any]) -> bool:
    """Whether a review has called a move an inaccuracy or worse."""
    review = node.annotations.review
    return review is not None and review.verdict is not Verdict.OK


def better_move(move: MoveNode[Any]) -> MoveNode[Any] | None:
    """Return what a review would have played in place of a fault, outside the tree."""
    if not (is_fault(move) and (review := move.annotations.review)):
        return None
    try:
        return MoveNode(move.parent, move.before.parse(review.best))
    except MoveError:  # The review may have come from any file.
        return None


def better_line(move: MoveNode[Any]) -> list[MoveNode[Any]]:
    """Return the better move for a fault, with the moves that the review expected to follow."""
    if not (better := better_move(move)):
        return []
    review = move.annotations.review
    if review and review.grounds and review.grounds.better[:1] == (review.best,):
        return line_from(move.parent, review.grounds.better)
    line = [better]
    if kept := child_by(move.parent, better.move):
        suggested = takewhile(lambda node: node.annotations.is_suggested, kept.continuation())
        line += (node for node in suggested if isinstance(node, MoveNode))
    return line


def annotate(game: AnyGame, judgement: Judgement) -> None:
    """Note a judgement on its move. A fault also gets a glyph, and the better line beside it."""
    history, (move, played, best, *_) = game.history, judgement
    if (earlier := move.annotations.review) and has_verdict(game, move):
        history.annotate(move, review=earlier._replace(grounds=with_grounds(judgement).grounds))
        return
    history.annotate(move, review=review_of(judgement))
    lacks_score = move.annotations.evaluation is None and not move.board.outcome()
    if game.type.evaluation.is_in_centipawns and lacks_score:
        if played.plies_to_end and played.score > 0:  # A mate is counted from after the move.
            played = played._replace(plies_to_end=played.plies_to_end - 1)
        history.annotate(move, evaluation=score_of(played, move.before))
    if game.type.evaluation.has_margins and move.annotations.evaluation is None:
        lead = round(margin_of(game, played)) * (1 if move.side is Side.FIRST else -1)
        history.annotate(move, evaluation=Score(lead))
    if judgement.verdict is Verdict.OK:
        return
    if not move.annotations.mark:
        history.annotate(move, nags=(NAGS[judgement.verdict], *move.annotations.nags))
    last, line = move.parent, line_of(move.parent, best)
    if not child_by(last, line[0].move):  # A line of the player's own is left as it is.
        for step in line[:MAX_VARIATION_LENGTH]:
            if not (history.is_full or game.outcome_at(last)):
                last = history.add(MoveNode(last, step.move))
                history.annotate(last, is_suggested=True)


def child_by(position: GameNode[Any], move: Any) -> GameNode[Any] | None:
    """Return the child that a move leads to, suggested or played, if the tree has one."""
    return next((child for child in position.next_moves if child.move == move), None)
