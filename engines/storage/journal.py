"""The autosave format: a JSON save on the first line, then a line for each change since.

So a move costs one short write, however long the game is.
"""

from itertools import takewhile

from engines.game import AnyGame
from engines.storage import json_save
from engines.storage.errors import StorageError
from engines.storage.tags import spent_on_turn

_OPENING = '{"journal": 1, '


class Journal:
    """Turns a game, and then each change to it, into lines."""

    def __init__(self, game: AnyGame) -> None:
        self.game = game
        document, self._ids = json_save.to_document(game)
        self.first_line = f"{_OPENING}{json_save.dump(document)[1:]}\n"
        self._end, self._view = game.history.end, game.history.current
        self._spent = spent_on_turn(game)

    def next_line(self) -> str:
        """The new moves, main line, view and time spent; empty if none has changed."""
        history, ids = self.game.history, self._ids.of
        change: json_save.Document = {}
        for last in (history.end, history.current):
            for step in reversed([*takewhile(lambda step: step not in ids, last.lineage())]):
                change.setdefault("moves", []).append(json_save.to_entry(step, self._ids))
        if history.end is not self._end:
            change["main"] = ids[history.end]
        spent = spent_on_turn(self.game)
        if change or history.current is not self._view or spent != self._spent:
            change["view"] = ids[history.current]
            change |= {"spent": spent} if spent else {}
        self._end, self._view, self._spent = history.end, history.current, spent
        return f"{json_save.dump(change)}\n" if change else ""


def is_journal(text: str) -> bool:
    return text.startswith(_OPENING)


def read(text: str) -> AnyGame:
    # What follows the last line break was never finished, and so was never shown.
    first, *changes = text.split("\n")[:-1] or [text]
    game, ids = json_save.from_document(json_save.parse(first))
    history = game.history
    for number, line in enumerate(changes, 2):
        try:
            change = json_save.parse(line)
            json_save.add_entries(game, json_save.field(change, "moves", list, []), ids)
            history.promote(ids.find(change, "main", history.end))
            history.go_to(ids.find(change, "view", history.current))
            json_save.restore_spent(game, change)
        except StorageError as error:
            error.line = number
            raise
    return game
