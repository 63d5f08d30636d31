"""Answering each line of standard input, a position or a list of moves, with a line of JSON."""

import json
import sys
from collections.abc import Callable, Iterator

from engines.catalog import GAMES
from engines.core.board import SetupError, Size
from engines.core.game import AnyGame
from engines.formats.encoding import decode
from engines.formats.errors import MAX_TEXT_BYTES, TOO_LONG, StorageError
from engines.formats.pgn import reader
from tui.cli.output import complain


def answer_each_line(answer: Callable[[str], dict[str, object]]) -> int:
    """Print each line's answer, or else its error. Returns the exit status."""
    status = 0
    for number, line in enumerate(_lines(), 1):
        try:
            found = answer(line)
        except (SetupError, StorageError) as error:
            fault = StorageError(getattr(error, "reason", str(error)), line=number)
            status = complain(str(fault))
            found = {"error": str(fault)}
        print(json.dumps(found), flush=True)
    return status


def position_in(line: str, name: str, size: Size | None) -> AnyGame:
    """Return a game that stands at the position which a line gives."""
    if not line:
        return GAMES[name].new_game(size=size)
    game = reader.read(line, name, {"Variant": name, **({"Size": str(size)} if size else {})})
    # A result that was only written down is no end.
    game.history.go_to(game.history.current.before_ending)
    return game


def _lines() -> Iterator[str]:
    while line := sys.stdin.buffer.readline(MAX_TEXT_BYTES + 1):
        if len(line) > MAX_TEXT_BYTES:
            raise StorageError(TOO_LONG)
        yield decode(line.decode("latin-1")).strip()
