"""Putting another move in the place of one, and carrying the later moves over to it."""

from itertools import islice
from typing import Any, NamedTuple, Self

from engines.core.annotations import NO_ANNOTATIONS, Annotations, Verdict
from engines.core.board import AmbiguousMoveError, IllegalMoveError, MoveError
from engines.core.commands import AddNode, Command, DeleteLine, Macro
from engines.core.game import AnyGame
from engines.core.history import MAX_MOVES, TOO_MANY_MOVES
from engines.core.tree import EndNode, GameNode, MoveNode


class Replacement(NamedTuple):
    """A new line, and the command that gives it the old one's place and makes that a variation."""

    command: Command
    move: MoveNode[Any]
    left_out: list[GameNode[Any]]  # The end of the old line, from its first move that does not fit.

    @classmethod
    def of(cls, game: AnyGame, old: MoveNode[Any], move: Any, nags: tuple[int, ...] = ()) -> Self:
        """Work a replacement out, and change nothing yet."""
        new = MoveNode(old.parent, move)
        new.annotations = Annotations(nags=nags, clock=old.annotations.clock)
        carried = _carry_over(game, old, new)
        if game.history.moves + sum(1 for _ in new.subtree()) > MAX_MOVES:
            raise IllegalMoveError(TOO_MANY_MOVES)
        # A variation that the new line repeats would otherwise be there twice.
        repeated = [each for each in old.parent.next_moves if _is_part_of(each, new)]
        command = Macro(AddNode(new, old.siblings.index(old)), *map(DeleteLine, repeated))
        return cls(command, new, [node for node in old.continuation() if node not in carried])


def _carry_over(game: AnyGame, old: GameNode[Any], new: GameNode[Any]) -> set[GameNode[Any]]:
    """Copy each line after `old` to follow `new`, as far as it fits. Returns the nodes copied."""
    counterparts = {old: _after_forced_moves(game, new)}
    for node in islice(old.subtree(), 1, None):
        # A variation must not take the place of a move that has been left out.
        is_in_order = node.siblings[0] is node or node.siblings[0] in counterparts
        parent = counterparts.get(node.parent) if node.parent and is_in_order else None
        if parent is None or node.annotations.is_suggested:
            continue
        if isinstance(node, MoveNode) and node.is_pass:
            counterparts[node] = parent
        elif copy := _copy_after(game, node, parent):
            copy.annotations = _without_findings(node.annotations)
            parent.children.append(copy)
            counterparts[node] = _after_forced_moves(game, copy)
    return set(counterparts)


def _copy_after(game: AnyGame, node: GameNode[Any], parent: GameNode[Any]) -> GameNode[Any] | None:
    """Return what a move or an ending, as it is written, means after another position."""
    if isinstance(node, EndNode):
        return None if game.outcome_at(parent) else EndNode(parent, node.outcome)
    assert isinstance(node, MoveNode)
    for text in (node.notation, node.code):  # The code tells two pieces apart.
        try:
            copy = MoveNode(parent, game.type.notation.recorded_move(parent.board, text))
        except AmbiguousMoveError:
            continue
        except MoveError:
            break
        return copy if copy.notation[0] == node.notation[0] else None  # bxc3 is not Bxc3.
    return None


def _after_forced_moves(game: AnyGame, node: GameNode[Any]) -> GameNode[Any]:
    while (move := game.forced_move(node.board)) is not None:
        node.children.append(MoveNode(node, move))
        node = node.children[0]
    return node


def _without_findings(notes: Annotations) -> Annotations:
    """Return annotations less the coach's, which were about another position."""
    was_faulted = notes.review and notes.review.verdict is not Verdict.OK
    nags = notes.nags_with_mark(None) if was_faulted else notes.nags
    return notes._replace(review=None, evaluation=None, nags=nags)


def _is_part_of(line: MoveNode[Any], other: MoveNode[Any]) -> bool:
    """Whether a line has no branch, and holds nothing that another does not."""
    own, others = (line, *line.continuation()), (other, *other.continuation())
    return len(own) <= len(others) and all(
        (type(node), node.board) == (type(twin), twin.board)
        and node.annotations in (NO_ANNOTATIONS, twin.annotations)
        and len(node.children) <= 1
        for node, twin in zip(own, others, strict=False)
    )
