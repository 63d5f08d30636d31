"""Moving about in a game's history, and choosing among its variations."""

import re
from collections.abc import Callable
from typing import Any

from engines.core.commands import DeleteLine, PromoteLine
from engines.core.game import AnyGame
from engines.core.text import quoted
from engines.core.tree import MoveNode
from tui.control.actions import Action, RefusedError, require
from tui.control.workspace import Workspace


def back(workspace: Workspace) -> None:
    workspace.game.history.back()


def forward(workspace: Workspace) -> None:
    workspace.game.history.forward()


def first(workspace: Workspace) -> None:
    workspace.game.history.go_to(workspace.game.history.start)


def last(workspace: Workspace) -> None:
    """Go to the end of the line being looked at."""
    while workspace.game.history.forward():
        pass


def goto(workspace: Workspace, number: str) -> None:
    """Go to a move of this line: `12` is the first side's twelfth, and `12...` the reply.

    `move 12` counts each side's moves singly, and passes not at all.
    """
    if single := re.fullmatch(r"move\s*([0-9]{1,9})\.?", number, re.IGNORECASE):
        _go_to_single_move(workspace, int(single[1]))
        return
    match = re.fullmatch(r"0*([0-9]{1,9})\.?(\.\.)?", number)
    if not match:
        raise RefusedError(f"{quoted(number)} is not a move number, such as 12 or 12...")
    if match[1] == "0":
        first(workspace)
        return
    game, pair = workspace.game, match[1]
    game.history.go_to(move := _move_in_pair(game, f"{pair}.{match[2] or ''}"))
    if game.number_of(move).rstrip(".") != pair and not match[2]:
        workspace.messages.tell(
            f"That is pair {pair}. For move {pair} of the list, type goto move {pair}."
        )


def move_numbered(game: AnyGame, wanted: str) -> MoveNode[Any]:
    """Return the move that the list numbers `12.`, or the second of the pair in `12...`."""
    if wanted.endswith("..."):
        return _move_in_pair(game, wanted)
    return _move_with(game, wanted, game.number_of)


def _move_in_pair(game: AnyGame, wanted: str) -> MoveNode[Any]:
    return _move_with(game, wanted, lambda move: game.pair_number_after(move.parent))


def _move_with(
    game: AnyGame, wanted: str, number_of: Callable[[MoveNode[Any]], str]
) -> MoveNode[Any]:
    """Return this line's move with a number, or raise `RefusedError`."""
    for node in (*game.history.current.ancestors(), *game.history.ahead()):
        if isinstance(node, MoveNode) and number_of(node) == wanted:
            return node
    raise RefusedError(f"This line has no move {wanted}")


def _go_to_single_move(workspace: Workspace, number: int) -> None:
    game, history = workspace.game, workspace.game.history
    line = (*history.current.moves_from_start(), *history.ahead())
    moves = [node for node in line if isinstance(node, MoveNode) and not node.is_pass]
    count = number and number - game.type.rules.moves_before(history.start.board)
    require(0 <= count <= len(moves), f"This line has no move {number}.")
    history.go_to(moves[count - 1] if count else history.start)


def variation(workspace: Workspace, way: str) -> None:
    """Go to the next choice at the last move or, if that had none, at the coming one."""
    require(way.lower() in ("", "back"), Action.VARIATION.how_to_write)
    history, step = workspace.game.history, -1 if way else 1
    here = history.current
    if len(here.siblings) > 1:
        choices, place = here.siblings, here.siblings.index(here) + step
    else:
        choices, place = here.children, step
    require(len(choices) > 1, "There is no other variation at this move.")
    history.go_to(choices[place % len(choices)])


def promote(workspace: Workspace) -> None:
    """Make the variation being looked at the main line."""
    history = workspace.game.history
    require(history.variation_start(), "This is the main line already.")
    workspace.document.edits.do(PromoteLine(history.current), "the promotion")


def delete(workspace: Workspace) -> None:
    """Delete the variation being looked at, after putting a copy of the game away."""
    tab, history = workspace.tab, workspace.game.history
    if not (start := history.variation_start()) or not start.parent:
        raise RefusedError("Only a variation can be deleted. This is the main line.")
    tab.document.keep_a_copy()
    tab.document.edits.do(DeleteLine(start), "the deletion", before=start, after=start.parent)
    tab.messages.tell("Deleted the variation. Undo brings it back.")


def replay(workspace: Workspace) -> None:
    """Step through the game from here, or from the start if this is the end."""
    history = workspace.game.history
    require(history.start.children, "There is nothing to replay yet.")
    if not history.current.children:
        while history.back():
            pass
    workspace.context.replay.start(history)
