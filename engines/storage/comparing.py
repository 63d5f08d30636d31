"""Whether one game holds all that another does, so that it can replace that with no loss."""

from typing import Any

from engines.core.annotations import Annotations
from engines.core.board import UNFINISHED
from engines.core.game import AnyGame
from engines.core.tree import EndNode, GameNode, MoveNode
from engines.formats.comments import kept_commands
from engines.formats.tags import known


def includes(new: AnyGame, old: AnyGame) -> bool:
    """Whether a game has every move, note and detail of another. It may have more."""
    has_ended_since = old.result == UNFINISHED != new.result
    stands_alike = (new.recorded_result, new.is_record) == (old.recorded_result, old.is_record)
    has_tags = all(known(old.tags, name) in ("", known(new.tags, name)) for name in old.tags)
    has_details = _terms(new) == _terms(old) and has_tags and (has_ended_since or stands_alike)
    has_scorecard = old.scorecard.id in ("", new.scorecard.id)
    return has_details and has_scorecard and _has_every_node(new, old)


def _terms(game: AnyGame) -> tuple[object, ...]:
    start, control = game.history.start.board, game.clock and game.clock.control
    return game.name, start.text(), game.players, control, game.earlier_points, game.start_moves


def _has_every_node(new: AnyGame, old: AnyGame) -> bool:
    counterparts: dict[GameNode[Any], GameNode[Any]] = {}
    for node in old.history:
        choices = counterparts[node.parent].children if node.parent else [new.history.start]
        twin = next((each for each in choices if _event(each) == _event(node)), None)
        if twin is None or not _says_as_much(twin.annotations, node.annotations):
            return False
        counterparts[node] = twin
    return True


def _event(node: GameNode[Any]) -> object:
    """Return the move or the ending that leads to a node, or None for the start."""
    if isinstance(node, MoveNode):
        return node.code, node.annotations.is_suggested
    return node.outcome if isinstance(node, EndNode) else None


def _says_as_much(new: Annotations, old: Annotations) -> bool:
    return (
        old.comment in new.comment
        and old.preface in new.preface
        and set(old.nags) <= set(new.nags)
        and old.clock in (None, new.clock)
        and old.evaluation in (None, new.evaluation)
        and old.review in (None, new.review)
        and set(kept_commands(old)) <= set(kept_commands(new))
    )
