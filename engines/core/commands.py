"""Every change to a game, as an object that can be done and undone: the Command pattern.

`History.execute` runs and logs them. Stepping back through a game changes nothing in the tree, so
it is no command: the line that a player takes back stays as a variation.
"""

from abc import ABC, abstractmethod
from typing import Any

from engines.core.annotations import Annotations
from engines.core.tree import GameNode, GameTree


class Command(ABC):
    """A change to the tree at one node."""

    __slots__ = ("node",)

    def __init__(self, node: GameNode[Any]) -> None:
        self.node = node

    @abstractmethod
    def execute(self, tree: GameTree[Any]) -> None:
        """Make the change."""

    @abstractmethod
    def undo(self, tree: GameTree[Any]) -> None:
        """Put the tree back as `execute` found it."""


class AddNode(Command):
    """Adds a move or an ending to its parent's children: last, unless a place is given."""

    __slots__ = ("place",)

    def __init__(self, node: GameNode[Any], place: int | None = None) -> None:
        self.node, self.place = node, place

    def execute(self, tree: GameTree[Any]) -> None:
        tree.attach(self.node, len(self.node.siblings) if self.place is None else self.place)

    def undo(self, tree: GameTree[Any]) -> None:
        tree.detach(self.node)


class DeleteLine(Command):
    """Removes a node and all that follows it."""

    __slots__ = ("_place",)

    def execute(self, tree: GameTree[Any]) -> None:
        self._place = tree.detach(self.node)

    def undo(self, tree: GameTree[Any]) -> None:
        tree.attach(self.node, self._place)


class PromoteLine(Command):
    """Makes the line through a node the main line. The old one stays as a variation."""

    __slots__ = ("_old_places",)

    def execute(self, tree: GameTree[Any]) -> None:
        places = ((node, node.siblings.index(node)) for node in self.node.ancestors())
        self._old_places = [(node, place) for node, place in places if place]
        for node, place in self._old_places:
            node.siblings.insert(0, node.siblings.pop(place))
        tree.find_end()

    def undo(self, tree: GameTree[Any]) -> None:
        for node, place in self._old_places:
            node.siblings.remove(node)
            node.siblings.insert(place, node)
        tree.find_end()


class Annotate(Command):
    """Replaces what is noted on a node."""

    __slots__ = ("_new", "_old")

    def __init__(self, node: GameNode[Any], annotations: Annotations) -> None:
        self.node, self._new = node, annotations

    def execute(self, tree: GameTree[Any]) -> None:
        self._old, self.node.annotations = self.node.annotations, self._new

    def undo(self, tree: GameTree[Any]) -> None:
        self.node.annotations = self._old


class Amend(Command):
    """Changes some of what is noted on a node. Undoing it leaves the rest as that is by then."""

    __slots__ = ("_fields",)

    def __init__(self, node: GameNode[Any], **fields: Any) -> None:
        self.node, self._fields = node, fields

    def execute(self, tree: GameTree[Any]) -> None:
        notes = self.node.annotations
        self.node.annotations = notes._replace(**self._fields)
        self._fields = {name: getattr(notes, name) for name in self._fields}

    def undo(self, tree: GameTree[Any]) -> None:
        self.execute(tree)  # The old values and the new have changed places.


class SetField(Command):
    """Changes a field of the header, such as the players. Its node is the root."""

    __slots__ = ("_name", "_new", "_old")

    def __init__(self, root: GameNode[Any], name: str, old: object, new: object) -> None:
        self.node, self._name, self._old, self._new = root, name, old, new

    def execute(self, tree: GameTree[Any]) -> None:
        tree.header[self._name] = self._new

    def undo(self, tree: GameTree[Any]) -> None:
        tree.header[self._name] = self._old


class Revert(Command):
    """Undoes an earlier command, so that the log shows the undoing too."""

    __slots__ = ("_command",)

    def __init__(self, command: Command) -> None:
        self.node, self._command = command.node, command

    def execute(self, tree: GameTree[Any]) -> None:
        self._command.undo(tree)

    def undo(self, tree: GameTree[Any]) -> None:
        self._command.execute(tree)


class Macro(Command):
    """Does several commands as one, and undoes them in reverse."""

    __slots__ = ("_commands",)

    def __init__(self, first: Command, *others: Command) -> None:
        self.node, self._commands = first.node, (first, *others)

    def execute(self, tree: GameTree[Any]) -> None:
        for command in self._commands:
            command.execute(tree)

    def undo(self, tree: GameTree[Any]) -> None:
        for command in reversed(self._commands):
            command.undo(tree)
