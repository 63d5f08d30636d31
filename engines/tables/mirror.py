"""Keeping a player's own copy of a table's game, which they may look through and comment on."""

from typing import Any

from engines.core.game import AnyGame
from engines.core.tree import EndNode, GameNode, MoveNode


def mirror(played: AnyGame, copy: AnyGame) -> GameNode[Any]:
    """Make the line that was played the copy's main line, and return its last node there.

    Nothing is taken out of the copy, so a move that was taken back stays as a variation.
    """
    history = copy.history
    here = history.start
    for node in reversed(list(played.history.current.ancestors())):
        if isinstance(node, EndNode):
            here = history.find_or_add_ending(here, node.outcome)
        elif isinstance(node, MoveNode):
            here = history.find_or_add_move(here, node.move)
            if node.annotations.clock != here.annotations.clock and node.annotations.clock:
                history.annotate(here, clock=node.annotations.clock)
    history.promote(here)
    return here
