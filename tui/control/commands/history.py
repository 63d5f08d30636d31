"""Moving about in a game's history, and editing it."""

import re
from typing import Any

from engines.history import Command, EndCommand, MoveCommand
from engines.players import AIPlayer
from engines.text import quoted
from tui.control import notes
from tui.control.actions import RefusedError
from tui.control.commands.group import CommandGroup, require


class HistoryCommands(CommandGroup):
    def undo(self) -> None:
        tab, history = self._controller.tab, self._game.history
        if tab.deleted and tab.deleted[-1][0].parent is history.current:
            variation, place = tab.deleted.pop()
            history.reattach(variation, place)
            history.go_to(variation)
            return tab.persist(was_edited=True)
        was_at_an_end = isinstance(history.current, EndCommand)
        require(self._game.undo(), "There is nothing to undo.")
        return self._wake_computer() if was_at_an_end else None

    def redo(self) -> None:
        is_stuck = isinstance(self._game.player_to_move, AIPlayer) and not self._game.outcome
        require(self._game.redo() or is_stuck, "There is nothing to redo.")
        self._wake_computer()

    def _wake_computer(self) -> None:
        """If it has not yet answered the move that is now on the board."""
        if not self._game.history.current.next_moves:
            self._controller.await_reply()

    def back(self) -> None:
        self._game.history.back()

    def next(self) -> None:
        self._game.history.forward()

    def first(self) -> None:
        self._game.history.go_to(self._game.history.start)

    def last(self) -> None:
        while self._game.history.forward():
            pass

    def goto(self, number: str) -> None:
        """`12` is the position after the first side's twelfth move, `12...` after the reply."""
        match = re.fullmatch(r"0*([0-9]{1,9})\.?(\.\.)?", number)
        if not match:
            raise RefusedError(f"{quoted(number)} is not a move number, such as 12 or 12...")
        if match[1] == "0":
            return self.first()
        game, wanted = self._game, f"{match[1]}.{match[2] or ''}"
        for command in (*game.history.current.lineage(), *game.history.ahead()):
            is_move = isinstance(command, MoveCommand)
            if is_move and command.parent and game.number_after(command.parent) == wanted:
                return game.history.go_to(command)
        raise RefusedError(f"This line has no move {wanted}")

    def variation(self) -> None:
        """The next choice at the last move or, if that had none, at the coming one."""
        history = self._game.history
        here = history.current
        if len(here.siblings) > 1:
            choices, place = here.siblings, here.siblings.index(here) + 1
        else:
            choices, place = here.children, 1
        require(len(choices) > 1, "There is no other variation at this move.")
        history.go_to(choices[place % len(choices)])

    def promote(self) -> None:
        history = self._game.history
        require(history.branch() is not None, "This is the main line already.")
        history.promote(history.current)
        self._controller.tab.persist(was_edited=True)

    def delete(self) -> None:
        tab, history = self._controller.tab, self._game.history
        if not (variation := history.branch()) or not variation.parent:
            raise RefusedError("Only a variation can be deleted. This is the main line.")
        tab.keep_a_copy()
        history.go_to(variation.parent)
        tab.deleted.append((variation, history.detach(variation)))
        tab.persist(was_edited=True)
        tab.notice = "Deleted the variation. Undo brings it back."

    def comment(self, text: str) -> None:
        return self.set_comment(text) if text else self._frontend.ask_comment()

    def set_comment(self, text: str, command: Command[Any] | None = None) -> None:
        command = command or notes.commented(self._game)
        command.comment = notes.reworded(command.comment, text)
        self._controller.tab.persist(was_edited=True)

    def replay(self) -> None:
        history = self._game.history
        if not self._was_replaying:
            require(bool(history.start.children), "There is nothing to replay yet.")
            if not history.current.children:
                while history.back():
                    pass
            self._controller.replay.start(history)
