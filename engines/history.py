"""Everything that was played, as a tree of commands.

Boards are immutable and each command keeps its own, so undoing is only a step to the parent.
A command's first child continues its line; the others are variations. Nothing here recurses.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator
from typing import Any, Generic, TypeVar

from engines.board import PASS_CODE, Board, IllegalMoveError, Outcome, Side, Square

B = TypeVar("B", bound=Board[Any])
C = TypeVar("C", bound="Command[Any]")

MOST_MOVES = 100_000
SUGGESTED = "[%parlour-suggested]"  # In the comment of a move that a review has added.


class Command(Generic[B]):
    """A point in a game. The bare class is the start; the subclasses are what can happen."""

    __slots__ = ("board", "children", "comment", "nags", "parent", "ply", "preface")

    def __init__(self, board: B, parent: Command[B] | None = None) -> None:
        self.board = board
        self.parent = parent
        self.ply: int = parent.ply + 1 if parent else 0
        self.children: list[Command[B]] = []
        self.comment = ""
        self.preface = ""  # A comment that comes before the first move of a variation.
        self.nags: tuple[int, ...] = ()  # PGN's numeric annotation glyphs.

    def execute(self, history: History[B]) -> None:
        history.current = self

    def undo(self, history: History[B]) -> None:
        history.current = self.parent or self

    def lineage(self) -> Iterator[Command[B]]:
        """This command and those before it, back to the start."""
        command: Command[B] | None = self
        while command:
            yield command
            command = command.parent

    def continuation(self) -> Iterator[Command[B]]:
        """The commands after this one, to the end of its line."""
        command = self
        while command.children:
            command = command.children[0]
            yield command

    def subtree(self) -> Iterator[Command[B]]:
        """This command and all after it, line by line: parents first, and siblings in order."""
        lines = deque([self])
        while lines:
            first = lines.popleft()
            for command in (first, *first.continuation()):
                yield command
                lines.extend(command.children[1:])

    @property
    def next_moves(self) -> list[MoveCommand[B]]:
        """The children, without any that end the game."""
        return [child for child in self.children if isinstance(child, MoveCommand)]

    @property
    def siblings(self) -> list[Command[B]]:
        """Every choice made at this turn, this one included."""
        return self.parent.children if self.parent else [self]


class MoveCommand(Command[B]):
    __slots__ = ("_notation", "before", "move")

    def __init__(self, parent: Command[B], move: Any) -> None:
        super().__init__(parent.board.after(move), parent)
        self.before = parent.board
        self.move = move
        self._notation = ""

    @property
    def side(self) -> Side:
        return self.before.turn

    @property
    def notation(self) -> str:
        self._notation = self._notation or self.before.notation(self.move)
        return self._notation

    @property
    def code(self) -> str:
        return self.before.code(self.move)

    @property
    def is_pass(self) -> bool:
        return self.code == PASS_CODE

    @property
    def taken(self) -> tuple[Square, ...]:
        """Where it captured or flipped."""
        return self.before.taken(self.move)


class EndCommand(Command[B]):
    """An end that the board does not show, such as a resignation. Nothing follows it."""

    __slots__ = ("outcome",)

    def __init__(self, parent: Command[B], outcome: Outcome) -> None:
        super().__init__(parent.board, parent)
        self.outcome = outcome


class History(Generic[B]):
    """The tree, and the place in it that is being looked at."""

    def __init__(self, board: B) -> None:
        self.start = self.current = Command(board)
        self.end = self.start  # Of the main line.
        self.moves = 0  # In all lines together.
        self._undone: list[Command[B]] = []  # So that redo retraces undo, also in a variation.

    def __del__(self) -> None:
        """Undo the cycles. In a file of many games, collecting them took a seventh of the time."""
        pending = [self.start]
        while pending:
            command = pending.pop()
            pending += command.children
            command.children.clear()

    def __iter__(self) -> Iterator[Command[B]]:
        return self.start.subtree()

    def main_line(self) -> list[MoveCommand[B]]:
        return [step for step in self.start.continuation() if isinstance(step, MoveCommand)]

    def ahead(self) -> Iterator[Command[B]]:
        """The commands that stepping forward would pass."""
        yield from reversed(self._undone)
        yield from (self._undone[0] if self._undone else self.current).continuation()

    @property
    def is_full(self) -> bool:
        return self.moves >= MOST_MOVES

    def add(self, command: C) -> C:
        """Put a new command into the tree, as its parent's last child."""
        assert command.parent is not None
        if isinstance(command, MoveCommand):
            if self.moves >= MOST_MOVES:
                raise IllegalMoveError(f"a game is limited to {MOST_MOVES:,} moves")
            self.moves += 1
        if command.parent is self.end:
            self.end = command
        command.parent.children.append(command)
        return command

    def move_after(self, position: Command[B], move: Any) -> MoveCommand[B]:
        """The command for a move, which is added if it has not been played here before."""
        for known in position.next_moves:
            # Entering a suggested line would make all the rest of it a part of the game.
            if known.move == move and SUGGESTED not in known.comment:
                return known
        return self.add(MoveCommand(position, move))

    def end_after(self, position: Command[B], outcome: Outcome) -> EndCommand[B]:
        for known in position.children:
            if isinstance(known, EndCommand) and known.outcome == outcome:
                return known
        return self.add(EndCommand(position, outcome))

    def detach(self, variation: Command[B]) -> int:
        """Take a variation out of the tree, and say which place it had."""
        place = variation.siblings.index(variation)
        assert place > 0
        del variation.siblings[place]
        self.moves -= _moves_from(variation)
        return place

    def reattach(self, variation: Command[B], place: int) -> None:
        variation.siblings.insert(place, variation)
        self.moves += _moves_from(variation)

    def go_to(self, command: Command[B]) -> None:
        self._undone.clear()
        command.execute(self)

    def back(self) -> bool:
        if self.current is self.start:
            return False
        self._undone.append(self.current)
        self.current.undo(self)
        return True

    def forward(self) -> bool:
        if not self.current.children:
            return False
        (self._undone.pop() if self._undone else self.current.children[0]).execute(self)
        return True

    def promote(self, command: Command[B]) -> None:
        """Make the line through `command` the main line. The old one stays as a variation."""
        if command is self.end and not command.children:
            return
        for step in command.lineage():
            if step.siblings[0] is not step:
                step.siblings.remove(step)
                step.siblings.insert(0, step)
        self.end = (command, *command.continuation())[-1]

    def holds(self, command: Command[B]) -> bool:
        """Whether a command is in the tree, and not in a variation that was taken out."""
        return all(step in step.siblings for step in command.lineage())

    def branch(self) -> Command[B] | None:
        """The first command of the variation being looked at; None on the main line."""
        if self.current is self.end:
            return None
        return next((step for step in self.current.lineage() if step.siblings[0] is not step), None)


def _moves_from(command: Command[B]) -> int:
    return sum(isinstance(step, MoveCommand) for step in command.subtree())
