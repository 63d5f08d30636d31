"""The autosave format: a JSON save on the first line, then a line for each change since.

So a move costs one short write, however long the game is.
"""

import json
from contextlib import suppress
from itertools import takewhile

from engines.game import AnyGame
from engines.storage import json_save
from engines.storage.errors import StorageError
from engines.storage.tags import spent_on_turn

_OPENING = '{"journal": 1, '
_MOVES = '"moves": ['  # The last field of the first line.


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
    """Returns the game. The error for a damaged line has the game up to there as its `partial`."""
    # What follows the last line break was never finished, and so was never shown.
    first, *changes = text.split("\n")[:-1] or [text]
    try:
        game, ids = json_save.from_document(json_save.parse(first))
    except StorageError as error:
        error.partial = error.partial or _salvaged(first)
        raise
    history = game.history
    for number, line in enumerate(changes, 2):
        view = history.current
        try:
            change = json_save.parse(line)
            json_save.add_entries(game, json_save.field(change, "moves", list, []), ids)
            history.promote(ids.find(change, "main", history.end))
            history.go_to(ids.find(change, "view", history.current))
            json_save.restore_spent(game, change)
        except StorageError as error:
            history.go_to(view)
            error.line, error.partial = number, game
            raise
    return game


def _salvaged(first_line: str) -> AnyGame | None:
    """Returns the game up to the last whole move of a first line that is damaged."""
    head, _, moves = first_line.partition(_MOVES)
    decoder, entries, end = json.JSONDecoder(), [], 0
    with suppress(ValueError, RecursionError):
        while True:
            entry, end = decoder.raw_decode(moves, end)
            entries.append(entry)
            end += len(", ")
    try:
        document = json_save.parse(f"{head}{_MOVES}]}}") | {"moves": entries}
        document.pop("view", None)
        return json_save.from_document(document)[0]
    except StorageError as error:
        return error.partial
