"""The autosave format: a JSON save on the first line, then a line for each change since.

So a move costs one short write, however long the game is.
"""

import json
from contextlib import suppress

from engines.core.commands import AddNode, Annotate, Command, PromoteLine
from engines.core.game import AnyGame
from engines.formats.errors import StorageError
from engines.formats.json import json_save
from engines.formats.tags import spent_on_turn

_SIGNATURE = '{"journal": 1, '
_MOVES = '"moves": ['  # The last field of the first line.


class Journal:
    """Turns a game into a first line, and then the log of its commands into further lines."""

    def __init__(self, game: AnyGame) -> None:
        self.game = game
        document, self._ids = json_save.to_document(game)
        self.first_line = f"{_SIGNATURE}{json_save.dump(document)[1:]}\n"
        self._revision = game.history.revision
        self._end, self._view = game.history.end, game.history.current
        self._spent = spent_on_turn(game)

    def next_line(self) -> str | None:
        """Return the line for what has changed, which is empty if nothing has.

        Returns None for a change that no line can express. A new journal must then be begun.
        """
        history, ids = self.game.history, self._ids.of
        commands = history.log[self._revision :]
        if not all(map(self._fits_a_line, commands)):
            return None
        if history.end is not self._end and self.game.recorded_result != self.game.result:
            return None  # The main line is back at its score, which only a first line holds.
        change: json_save.Document = {}
        if added := [command.node for command in commands if isinstance(command, AddNode)]:
            change["moves"] = [json_save.to_entry(node, self._ids) for node in added]
        if history.end is not self._end:
            change["main"] = ids[history.end]
        spent = spent_on_turn(self.game)
        if change or history.current is not self._view or spent != self._spent:
            change["view"] = ids[history.current]
            if spent:
                change["spent"] = spent
        self._revision, self._spent = history.revision, spent
        self._end, self._view = history.end, history.current
        return f"{json_save.dump(change)}\n" if change else ""

    def _fits_a_line(self, command: Command) -> bool:
        match command:
            case AddNode():
                return command.place is None
            case Annotate():
                return command.node not in self._ids.of  # It goes out with its new node.
            case PromoteLine():
                return command.node in self.game.history.end.ancestors()
        return False


def is_journal(text: str) -> bool:
    """Whether a text begins as a journal does."""
    return text.startswith(_SIGNATURE)


def read(text: str) -> AnyGame:
    """Return the game. The error for a damaged line has the game up to there as its `partial`."""
    first, *changes = text.split("\n")
    if changes and _is_unfinished(changes[-1]):
        changes.pop()  # Its move was never shown.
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


def _is_unfinished(tail: str) -> bool:
    """Whether what follows the last line break could be a write that was cut short."""
    with suppress(ValueError, RecursionError):
        return json.JSONDecoder().raw_decode(tail)[1] == len(tail)
    return not tail or (tail.startswith("{") and "\0" not in tail)


def _salvaged(first_line: str) -> AnyGame | None:
    """Return the game up to the last whole move of a first line that is damaged."""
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
