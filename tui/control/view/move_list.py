"""The move list: the line being looked at, near the current move."""

from itertools import islice
from typing import Any

from engines.core.game import AnyGame
from engines.core.tree import EndNode, GameNode, MoveNode
from tui.control.view import annotation_text
from tui.control.view.state import ListedMove, MoveListState

# Only so much is visited, so that a long game costs no more than a short one.
_PLIES_LISTED = 100  # On each side of the current move.
_PLIES_OF_A_VARIATION = 16
_ALTERNATIVES_LISTED = 50


def move_list(game: AnyGame, *, shows_review: bool) -> MoveListState:
    """Return the moves on each side of the current one, with their alternatives."""
    history = game.history
    behind = list(islice(history.current.ancestors(), _PLIES_LISTED))
    moves = []
    for node in (*reversed(behind), *islice(history.ahead(), _PLIES_LISTED)):
        if not node.parent:
            continue
        side, others = node.parent.board.turn, node.siblings[:_ALTERNATIVES_LISTED]
        lines = [
            ListedMove(each, side, game.number_of(each), _line_from(each))
            for each in others
            if each is not node
        ]
        label = _label(node) + (annotation_text.margin_lost(node) if shows_review else "")
        moves.append(ListedMove(node, side, game.number_of(node), label, tuple(lines)))
    comment = annotation_text.in_words(game, is_beside_review=shows_review)
    return MoveListState(tuple(moves), bool(history.variation_start()), comment)


def _line_from(first: GameNode[Any]) -> str:
    return " ".join(map(_label, (first, *islice(first.continuation(), _PLIES_OF_A_VARIATION))))


def _label(node: GameNode[Any]) -> str:
    if isinstance(node, EndNode):
        return node.outcome.result
    assert isinstance(node, MoveNode)
    return node.notation + annotation_text.signs(node)
