"""The edits that undo takes back, in place of a move, if it comes straight after them."""

from typing import Any, NamedTuple

from engines.core.commands import Command, Revert
from engines.core.history import History
from engines.core.tree import GameNode


class _Edit(NamedTuple):
    command: Command
    name: str
    before: GameNode[Any]  # Where undo leads.
    after: GameNode[Any]


class Edits:
    """A stack of edits. Any other change empties it, since undoing past that could lose it."""

    def __init__(self, history: History[Any]) -> None:
        self._history = history
        self._stack: list[_Edit] = []
        self._revision = history.revision

    def __bool__(self) -> bool:
        return bool(self._stack) and self._revision == self._history.revision

    def do(self, command: Command, name: str, before: GameNode[Any], after: GameNode[Any]) -> None:
        """Run a command, and go to `after`. `name` completes "Took back"."""
        self._stack = [*(self._stack if self else ()), _Edit(command, name, before, after)]
        self._run(command, after)

    def undo(self) -> str:
        """Take back the last edit, if the cursor is where that left it. Returns its name, or ""."""
        if not (self and self._stack[-1].after is self._history.current):
            return ""
        edit = self._stack.pop()
        self._run(Revert(edit.command), edit.before)
        return edit.name

    def forget(self) -> None:
        self._stack.clear()

    def _run(self, command: Command, then: GameNode[Any]) -> None:
        self._history.execute(command)
        self._history.go_to(then)
        self._revision = self._history.revision
