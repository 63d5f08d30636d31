"""A move's annotations, as a person reads them."""

from typing import Any

from engines.coach.annotation import NAGS
from engines.core.annotations import NAG_MEANINGS, NAG_SIGNS, Drawing
from engines.core.clock import format_clock
from engines.core.game import AnyGame
from engines.core.tree import GameNode


def signs(node: GameNode[Any]) -> str:
    """Return what follows a move in the list: its glyph, and a star if there is more to read."""
    notes = node.annotations
    has_words = notes.preface or notes.comment
    has_more = len(notes.nags) > bool(notes.mark) or has_words or drawings(node)
    return (NAG_SIGNS[notes.mark] if notes.mark else "") + ("*" if has_more else "")


def margin_lost(node: GameNode[Any]) -> str:
    """Return what a review says that a move lost, for the list: `-4`, or `~4` if estimated."""
    review = node.annotations.review
    lost = review.margin_lost if review else None
    return f" {'-' if lost.is_exact else '~'}{lost.amount}" if lost and lost.amount else ""


def drawings(node: GameNode[Any]) -> tuple[Drawing, ...]:
    """Return the squares and arrows that are drawn at a node, less any that miss its board."""
    return tuple(
        drawing
        for drawing in node.annotations.drawings
        if all(square.is_on(node.board.size) for square in drawing.squares)
    )


def in_words(game: AnyGame, *, is_beside_review: bool = False) -> str:
    """Return everything that is noted on the current move, but for what a review beside it says."""
    notes = game.history.current.before_ending.annotations
    first, second = game.type.side_names
    review = notes.review if is_beside_review else None
    nags = [nag for nag in notes.nags if not (review and nag == NAGS.get(review.verdict))]
    facts = [f"{NAG_SIGNS.get(nag, f'${nag}')} {NAG_MEANINGS.get(nag, '')}".strip() for nag in nags]
    facts += map(_drawing_in_words, drawings(game.history.current.before_ending))
    is_a_margin = notes.review and game.type.evaluation.has_margins  # It is for the graph.
    if notes.evaluation and not (review or is_a_margin):
        facts.append(f"evaluation {notes.evaluation}")
    if notes.clock is not None and not game.clock:  # Else the clocks show it.
        facts.append(f"clock {format_clock(notes.clock)}")
    listed = ", ".join(facts).format(first=first, second=second)
    return " ".join(filter(None, (notes.preface, notes.comment, listed and f"({listed})")))


def _drawing_in_words(drawing: Drawing) -> str:
    """Return "red e5", or "green arrow g1 to f3"."""
    ends = " to ".join(square.name for square in drawing.squares)
    return f"{drawing.brush} {'arrow ' if drawing.squares[1:] else ''}{ends}"
