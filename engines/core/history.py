"""A game's tree, the log of the commands that built it, and the place being looked at."""

from collections.abc import Iterator, Mapping
from typing import Any, Generic, TypeVar

from engines.core.board import B, IllegalMoveError, Outcome
from engines.core.commands import AddNode, Annotate, Command, PromoteLine
from engines.core.tree import EndNode, GameNode, GameTree, MoveNode

N = TypeVar("N", bound=GameNode[Any])

MAX_MOVES = 100_000
TOO_MANY_MOVES = f"a game is limited to {MAX_MOVES:,} moves"


class History(Generic[B]):
    """Runs every command that changes a game's tree, and keeps a cursor in that tree."""

    def __init__(self, board: B) -> None:
        self._tree = GameTree(board)
        self.start = self.current = self._tree.root
        self.header: Mapping[str, Any] = self._tree.header
        self.log: list[Command] = []
        self._stepped_back: list[GameNode[B]] = []  # So that forward retraces it in a variation.

    # Reading.

    def __iter__(self) -> Iterator[GameNode[B]]:
        return self.start.subtree()

    @property
    def revision(self) -> int:
        """A number that rises with every change to the tree or its header. Autosave follows it."""
        return len(self.log)

    @property
    def end(self) -> GameNode[B]:
        """The last node of the main line."""
        return self._tree.end

    @property
    def moves(self) -> int:
        """The number of moves in all lines together."""
        return self._tree.moves

    @property
    def is_full(self) -> bool:
        """Whether the tree holds as many moves as a game may."""
        return self._tree.moves >= MAX_MOVES

    def main_line(self) -> list[MoveNode[B]]:
        return [node for node in self.start.continuation() if isinstance(node, MoveNode)]

    def ahead(self) -> Iterator[GameNode[B]]:
        """Yield the nodes that stepping forward would pass."""
        yield from reversed(self._stepped_back)
        yield from (self._stepped_back[0] if self._stepped_back else self.current).continuation()

    def holds(self, node: GameNode[B]) -> bool:
        """Whether a node is in the tree, and not in a line that was deleted."""
        return all(each in each.siblings for each in node.ancestors())

    def variation_start(self) -> GameNode[B] | None:
        """Return the first node of the variation being looked at, or None on the main line."""
        if self.current is self.end:
            return None
        nodes = self.current.ancestors()
        return next((node for node in nodes if node.siblings[0] is not node), None)

    # Changing the tree.

    def execute(self, command: Command) -> None:
        """Run a command and log it. Every other change to the tree comes through here."""
        command.execute(self._tree)
        self.log.append(command)

    def add(self, node: N, place: int | None = None) -> N:
        """Put a new node among its parent's children, and return it."""
        if self._tree.moves >= MAX_MOVES and isinstance(node, MoveNode):
            raise IllegalMoveError(TOO_MANY_MOVES)
        self.execute(AddNode(node, place))
        return node

    def find_or_add_move(self, position: GameNode[B], move: Any) -> MoveNode[B]:
        """Return the node for a move, which is added unless it has been played here before."""
        return position.played(move) or self.add(MoveNode(position, move))

    def find_or_add_ending(self, position: GameNode[B], outcome: Outcome) -> EndNode[B]:
        """Return the node for an ending, which is added unless the game has ended so here."""
        for known in position.children:
            if isinstance(known, EndNode) and known.outcome == outcome:
                return known
        return self.add(EndNode(position, outcome))

    def promote(self, node: GameNode[B]) -> None:
        """Make the line through `node` the main line, unless it is that already."""
        if node is not self.end and any(each.siblings[0] is not each for each in node.ancestors()):
            self.execute(PromoteLine(node))

    def annotate(self, node: GameNode[B], **changes: Any) -> None:
        """Change some fields of a node's `Annotations`."""
        if (annotations := node.annotations._replace(**changes)) != node.annotations:
            self.execute(Annotate(node, annotations))

    # Moving the cursor.

    def go_to(self, node: GameNode[B]) -> None:
        self._stepped_back.clear()
        self.current = node

    def back(self) -> bool:
        """Step to the parent. Returns False at the start."""
        if not self.current.parent:
            return False
        self._stepped_back.append(self.current)
        self.current = self.current.parent
        return True

    def forward(self) -> bool:
        """Step to the node that was last stepped back from, or else to the first child."""
        if not self.current.children:
            return False
        self.current = self._stepped_back.pop() if self._stepped_back else self.current.children[0]
        return True
