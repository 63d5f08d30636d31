"""The latest edits to a game, which undo takes back one by one before it takes back a move."""

from typing import Any, NamedTuple

from engines.core.commands import Amend, Command, Revert
from engines.core.game import AnyGame
from engines.core.tree import EndNode, GameNode


class _Edit(NamedTuple):
    command: Command
    name: str
    before: GameNode[Any] | None  # Where undo leads, unless it leaves the view alone.
    after: GameNode[Any] | None  # Where redo leads.


class Edits:
    """A stack of the edits since the player's last move, and one of those that were taken back.

    A move empties both, since undoing past it could lose it. After a new result, only comments and
    marks can still be taken back.
    """

    def __init__(self, game: AnyGame) -> None:
        self._game = game
        self._done: list[_Edit] = []
        self._undone: list[_Edit] = []
        self._left_at, self._result = game.history.current, game.result  # After the last edit.

    @property
    def next_to_undo(self) -> str:
        """The name of the edit that undo would take back, or "" if there is none."""
        is_at_new_ending = self._has_new_result and isinstance(self._game.history.current, EndNode)
        edits = self._undoable()
        return edits[-1].name if edits and not is_at_new_ending else ""

    @property
    def next_to_redo(self) -> str:
        """The name of the edit that redo would make, or "". Moves undone after it come first."""
        here = self._game.history.current
        is_next = (here is self._left_at or not here.children) and not self._has_new_result
        return self._undone[-1].name if self._undone and is_next else ""

    def do(
        self,
        command: Command,
        name: str,
        before: GameNode[Any] | None = None,
        after: GameNode[Any] | None = None,
    ) -> None:
        """Run a command, and go to `after`. `name` completes "Took back"."""
        self._done, self._undone = [*self._undoable(), _Edit(command, name, before, after)], []
        self._run(command, after)

    def undo(self) -> str:
        """Take back the last edit, and return its name."""
        *self._done, edit = self._undoable()
        self._undone = [edit] if self._has_new_result else [*self._undone, edit]
        self._run(Revert(edit.command), edit.before)
        return edit.name

    def redo(self) -> str:
        """Make the edit again that was last taken back, and return its name."""
        self._done.append(edit := self._undone.pop())
        self._run(edit.command, edit.after)
        return edit.name

    def forget(self) -> None:
        self._done, self._undone = [], []

    @property
    def _has_new_result(self) -> bool:
        return self._result != self._game.result

    def _undoable(self) -> list[_Edit]:
        if self._has_new_result:
            return [edit for edit in self._done if isinstance(edit.command, Amend)]
        return self._done

    def _run(self, command: Command, then: GameNode[Any] | None) -> None:
        history = self._game.history
        history.execute(command)
        if then:
            history.go_to(then)
        self._left_at, self._result = history.current, self._game.result
