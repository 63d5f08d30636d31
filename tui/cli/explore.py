"""`parlour explore`."""

import gc
import re
from functools import lru_cache
from pathlib import Path
from typing import Any, cast

import click

from engines.catalog import GAMES
from engines.core.board import Board, MoveError, SetupError
from engines.core.text import counted
from engines.explorer.game_filter import GameFilter
from engines.explorer.index import Index
from engines.explorer.positions import Kind, Position
from engines.formats.errors import StorageError
from tui.cli import options
from tui.cli.output import BAD_INPUT, complain, with_status
from tui.cli.profile import cache_folder
from tui.cli.questions import answer_each_line, position_in

_BAR_WIDTH = 30
_PLAIN_MOVE = re.compile(r"(?:[KQRBN]?[a-h]?[1-8]?x?[a-h][1-8](?:=[QRBN])?|O-O(?:-O)?)[+#]?")
_LONGEST_PLAIN_LINE = 400  # Each move takes a level of the stack.


@click.command()
@click.argument("file", type=click.Path(path_type=Path, readable=False))
@options.game_filter
@options.encoding
def explore(file: Path, filter_text: str) -> int:
    """Answer each line of standard input with the moves that FILE's games played there."""
    if str(file) == "-":
        raise click.UsageError("FILE cannot be -, since the positions come on standard input.")
    gc.set_threshold(20_000)  # Indexing makes no cycles to search for.
    cache = cache_folder() if file.is_file() else None  # A pipe is never the same twice.
    index = _completed(Index([file], cache, options.chosen_encoding()))
    for fault in index.faults:
        complain(fault)
    if not (kinds := index.kinds):
        return BAD_INPUT
    if index.faults:
        complain(f"Left out: {counted(len(index.faults), 'bad game')} of {index.games:,}.")

    game_filter = GameFilter(filter_text)

    def answer(line: str) -> dict[str, object]:
        nonlocal index
        position = _position(line, kinds)
        games, moves = index.explore(position, game_filter)
        while not index.is_complete:  # The question has met damage.
            index = _completed(index)
            games, moves = index.explore(position, game_filter)
        rows = [each._asdict() | {"move": position.board.code(each.move)} for each in moves]
        return {"games": games, "moves": rows}

    return answer_each_line(answer) or (BAD_INPUT if index.faults else 0)


def _completed(index: Index) -> Index:
    """Return a complete index. It is in memory if the cache cannot be written."""

    def bar(_: int) -> str:
        filled = "#" * int(_BAR_WIDTH * index.progress)
        return f"[{filled:<{_BAR_WIDTH}}] {int(100 * index.progress)}% {index.games:,} games"

    try:
        for _ in with_status(index.build(), bar):
            pass
    except StorageError as error:
        complain(f"The index is not kept. {error}")
        return _completed(Index(index.files, None, index.encoding))
    return index


def _position(line: str, kinds: list[Kind]) -> Position:
    """Read a line as a position of the first kind of game that accepts it."""
    errors: list[Exception] = []
    for kind in kinds:
        try:
            return Position(kind, _after_bare_moves(line, kind) or position_in(line, *kind).board)
        except (SetupError, StorageError) as error:
            errors.append(error)
    raise errors[0]


@lru_cache(maxsize=1 << 14)
def _after_bare_moves(line: str, kind: Kind) -> Board[Any] | None:
    """Play a short line of plain moves without the reader, or return None. It is only for speed."""
    if not line:
        return cast(Board[Any], GAMES[kind.name].start_board(kind.size))
    earlier, _, last = line.rpartition(" ")
    move = _PLAIN_MOVE.fullmatch(last) if len(line) < _LONGEST_PLAIN_LINE else None
    board = _after_bare_moves(earlier, kind) if move else None
    try:
        return board and board.after(board.parse(last))
    except MoveError:
        return None
