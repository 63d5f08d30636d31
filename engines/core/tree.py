"""The tree of all that was played in a game. Its nodes are data; `commands` change them.

A node's first child continues its line, and the others are variations. Nothing here recurses.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator
from typing import Any, Generic

from engines.core.annotations import NO_ANNOTATIONS
from engines.core.board import PASS_CODE, B, Outcome, Side, Square


class GameNode(Generic[B]):
    """A position in a game. The bare class is the start; its subclasses are what can happen."""

    __slots__ = ("annotations", "board", "children", "parent", "ply")

    def __init__(self, board: B, parent: GameNode[B] | None = None) -> None:
        self.board = board
        self.parent = parent
        self.ply: int = parent.ply + 1 if parent else 0
        self.children: list[GameNode[B]] = []
        self.annotations = NO_ANNOTATIONS

    def ancestors(self) -> Iterator[GameNode[B]]:
        """Yield this node and those before it, back to the start."""
        node: GameNode[B] | None = self
        while node:
            yield node
            node = node.parent

    def continuation(self) -> Iterator[GameNode[B]]:
        """Yield the nodes after this one, to the end of its line."""
        node = self
        while node.children:
            node = node.children[0]
            yield node

    def subtree(self) -> Iterator[GameNode[B]]:
        """Yield this node and all after it, line by line: parents first, siblings in order."""
        lines = deque([self])
        while lines:
            first = lines.popleft()
            for node in (first, *first.continuation()):
                yield node
                lines.extend(node.children[1:])

    def moves_from_start(self) -> list[MoveNode[B]]:
        """Return the moves that lead to this node, in the order in which they were played."""
        return [node for node in self.ancestors() if isinstance(node, MoveNode)][::-1]

    def played(self, move: Any) -> MoveNode[B] | None:
        """Return the child in which a move was played before. A review's suggestion is not one."""
        for child in self.next_moves:
            # Entering a suggested line would make all the rest of it a part of the game.
            if child.move == move and not child.annotations.is_suggested:
                return child
        return None

    @property
    def last_move(self) -> MoveNode[B] | None:
        """The latest move up to this node that was not a pass, if there is one."""
        moves = (node for node in self.ancestors() if isinstance(node, MoveNode))
        return next((move for move in moves if not move.is_pass), None)

    @property
    def next_moves(self) -> list[MoveNode[B]]:
        """The children that are moves, and not endings."""
        return [child for child in self.children if isinstance(child, MoveNode)]

    @property
    def siblings(self) -> list[GameNode[B]]:
        """Every choice that was made at this turn, this one included."""
        return self.parent.children if self.parent else [self]

    @property
    def before_ending(self) -> GameNode[B]:
        """This node or, if it is an ending such as a resignation, the position that it ended."""
        return self


class MoveNode(GameNode[B]):
    """A move, and the position that it leads to."""

    __slots__ = ("_code", "_notation", "before", "move")
    parent: GameNode[B]

    def __init__(self, parent: GameNode[B], move: Any) -> None:
        super().__init__(parent.board.after(move), parent)
        self.before = parent.board
        self.move = move
        self._notation = self._code = ""

    @property
    def side(self) -> Side:
        """The side that made the move."""
        return self.before.turn

    @property
    def notation(self) -> str:
        """The move as people write it, such as `Nf3`."""
        self._notation = self._notation or self.before.notation(self.move)
        return self._notation

    @property
    def code(self) -> str:
        """The move as programs write it, such as `g1f3`."""
        self._code = self._code or self.before.code(self.move)
        return self._code

    @property
    def is_pass(self) -> bool:
        return self.code == PASS_CODE

    @property
    def taken(self) -> tuple[Square, ...]:
        """The squares on which the move captured or flipped."""
        return self.before.taken(self.move)


class EndNode(GameNode[B]):
    """An ending that the board does not show, such as a resignation. Nothing follows it."""

    __slots__ = ("outcome",)
    parent: GameNode[B]

    def __init__(self, parent: GameNode[B], outcome: Outcome) -> None:
        super().__init__(parent.board, parent)
        self.outcome = outcome

    @property
    def before_ending(self) -> GameNode[B]:
        return self.parent


class GameTree(Generic[B]):
    """A root node, with the end of its main line and the count of its moves kept up to date."""

    def __init__(self, board: B) -> None:
        self.root = self.end = GameNode(board)
        self.moves = 0  # In all lines together.
        self.header: dict[str, Any] = {}  # The values of the game's `HeaderField`s.

    def attach(self, node: GameNode[B], place: int) -> None:
        """Put a node, with all that follows it, among its parent's children."""
        assert node.parent
        if place == 0 and _end_of_line(node.parent) is self.end:
            self.end = _end_of_line(node)
        node.parent.children.insert(place, node)
        self.moves += _count_moves(node)

    def detach(self, node: GameNode[B]) -> int:
        """Take a node out, with all that follows it. Returns its place among its siblings."""
        place = node.siblings.index(node)
        del node.siblings[place]
        self.moves -= _count_moves(node)
        if place == 0:
            self.find_end()
        return place

    def find_end(self) -> None:
        """Bring `end` up to date after the order of some siblings has changed."""
        self.end = _end_of_line(self.root)


def _end_of_line(node: GameNode[B]) -> GameNode[B]:
    while node.children:
        node = node.children[0]
    return node


def _count_moves(first: GameNode[B]) -> int:
    if not first.children:  # Only for speed.
        return 1 if isinstance(first, MoveNode) else 0
    return sum(isinstance(node, MoveNode) for node in first.subtree())
