"""A table's talk, and how much of it the player has been shown."""

from engines.tables.table import Table
from engines.tables.talk import Remark
from tui.control.view.state import SpokenLine, TalkState


class Conversation:
    """Turns a table's talk into what a frontend shows."""

    def __init__(self, table: Table, heard: int) -> None:
        self.heard = heard  # How many of the lines that others have said.
        self.state = TalkState()
        self._table = table
        self._talk: list[Remark] = []

    def hear(self) -> bool:
        """Bring `state` up to date. Returns whether others have said more."""
        table = self._table
        if table.talk is self._talk:
            self.state = self.state._replace(unheard=())
            return False
        self._talk = table.talk
        lines = tuple(
            SpokenLine(table.logs[role].user, text, role is table.role, (role, number))
            for role, number, _, text in table.talk
        )
        theirs = [line for line in lines if not line.is_own]
        self.state, self.heard = TalkState(lines, tuple(theirs[self.heard :])), len(theirs)
        return bool(self.state.unheard)
