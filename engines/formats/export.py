"""A game as other programs should get it: with all that was said, and nothing of Parlour's own."""

from contextlib import suppress
from typing import Any

from engines.core.annotations import Annotations, Verdict
from engines.core.board import MoveError, Outcome
from engines.core.clock import Clock
from engines.core.game import DRAWN_TIMEOUT, TIMEOUT, AnyGame
from engines.core.tree import EndNode, GameNode, MoveNode
from engines.formats import comments
from engines.formats.tags import OWN_PREFIX


def cleaned(game: AnyGame) -> AnyGame:
    """Return a record that PGN holds without any `Parlour` tag or `[%parlour-` marker."""
    clean = game.type.from_board(game.history.start.board, *game.players)
    clean.is_record = True
    clean.clock = game.clock and Clock(game.clock.control)
    tags = game.tags.items()
    clean.tags = {name: value for name, value in tags if OWN_PREFIX.lower() not in name.lower()}
    _copy_moves(game, clean)
    if isinstance(end := game.history.end, EndNode):
        clean.history.add(EndNode(clean.history.end, Outcome(end.outcome.winner, "")))
        if end.outcome.reason in (TIMEOUT, DRAWN_TIMEOUT):
            clean.set_tag("Termination", clean.tags.get("Termination", "time forfeit"))
    clean.history.go_to(clean.history.end)
    return clean


def _copy_moves(game: AnyGame, clean: AnyGame) -> None:
    """Copy every move. Endings that were undone have no place in PGN, and are left out."""
    history, last = clean.history, game.history.end.before_ending
    copies: dict[GameNode[Any], GameNode[Any]] = {game.history.start: history.start}
    for node in game.history:
        if isinstance(node, MoveNode):
            parent = copies[node.parent]
            if node.parent is last and parent is history.end and isinstance(parent, MoveNode):
                # What was tried after the end goes in a variation that repeats the last move.
                parent = copies[last] = history.add(MoveNode(parent.parent, parent.move))
            copies[node] = history.add(MoveNode(parent, node.move))
        if node in copies:
            history.annotate(copies[node], **_annotations(game, node)._asdict())


def _annotations(game: AnyGame, node: GameNode[Any]) -> Annotations:
    notes = node.annotations
    notes = notes._replace(comment=f"{notes.comment} {_verdict(game, node)}".strip())
    comment = comments.without_own_commands(comments.write(notes))
    preface = comments.without_own_commands(comments.write_preface(notes))
    return comments.read(comment, preface, notes.nags)


def _verdict(game: AnyGame, node: GameNode[Any]) -> str:
    """Return what a review holds against a move, such as "Blunder. Best was Nf3."."""
    review = node.annotations.review
    if not (review and isinstance(node, MoveNode)) or review.verdict is Verdict.OK:
        return ""
    sentences = [review.verdict.capitalize()]
    if review.margin_lost:
        sentences.append(f"It lost {game.type.wording.margin(review.margin_lost)}")
    with suppress(MoveError):  # The review may have come from any file.
        best = MoveNode(node.parent, node.before.parse(review.best))
        sentences.append(f"Best was {game.type.wording.move_name(best)}")
    return " ".join(f"{each}." for each in sentences)
