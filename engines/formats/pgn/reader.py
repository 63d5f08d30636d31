"""Reading one game from text, whichever game it is and however its moves are spelled.

Each game and dialect that could fit is tried in turn, and the first that makes every move legal
is taken. If none does, the error is that of the reading which got furthest.
"""

import re
from collections.abc import Iterator, Mapping
from itertools import islice
from typing import Any, NamedTuple

from engines.catalog import GAMES
from engines.core.board import AmbiguousMoveError
from engines.core.dialect import Dialect
from engines.core.game import AnyGame, AnyGameType
from engines.core.text import one_line, quoted
from engines.core.tree import EndNode, GameNode
from engines.formats import own_tags, variants
from engines.formats.errors import StorageError
from engines.formats.loose import preamble
from engines.formats.loose.preamble import Preamble
from engines.formats.pgn import header, results
from engines.formats.pgn.movetext import MovetextReader
from engines.formats.rebuilding import conclude
from engines.formats.tags import END, SCORE, VIEW

MAX_GUESSES = 32
# A slip in a chess game can pass for Othello, but not for this many moves.
CONVINCING_PLIES = 4
_ENDS_IN_A_SQUARE = re.compile(r"[a-h][1-8][+#]?$")


class _Failure(NamedTuple):
    moves_read: int
    is_about_a_move: bool  # Rather than about a word that is none.
    offset: int
    error: StorageError


def read(text: str, likely: str = "chess", shared: Mapping[str, str] | None = None) -> AnyGame:
    """Read one game. `likely` is the type to try first; `shared` tags hold for the whole file."""
    before = preamble.read(text)
    before = before._replace(tags={**(shared or {}), **before.tags})
    text = results.without_double_forfeit(text, before.tags.get("Result", ""))
    failures: list[_Failure] = []
    game_types = _game_types(before, likely)
    for game_type in game_types:
        for dialect in game_type.notation.dialects(text[before.end :]):
            reading = _read_as(game_type, dialect, text, before)
            if isinstance(reading, _Failure):
                failures.append(reading)
                if reading.error.is_final:
                    raise reading.error
            elif game_type is game_types[0] or not before.is_pgn or _is_convincing(reading):
                return _checked(reading, before)
    raise max(failures, key=lambda failure: (failure.moves_read, failure.is_about_a_move)).error


def _game_types(before: Preamble, likely: str) -> list[AnyGameType]:
    """Return the types of game that a text could hold, the likeliest first."""
    tags = before.tags
    if named := variants.named_type(tags):
        return [named]
    game_types = [
        game_type
        for game_type in GAMES.values()
        if game_type.notation.is_told_by_its_moves or game_type.name == likely
    ]
    if position := tags.get("FEN"):
        fitting = [
            game_type
            for game_type in game_types
            if (pattern := game_type.notation.position_pattern) and re.search(pattern, position)
        ]
        is_columns = position.replace(" ", "").isdigit()
        return fitting[:1] or [GAMES["connect-four" if is_columns else "chess"]]
    if re.fullmatch("[0-9]{2}-[0-9]+|[0-9]+-[0-9]{2}", tags.get("Result", "")):
        likely = "othello"
    elif before.is_pgn:
        likely = "chess"
    if "Size" in tags and not before.is_pgn:
        game_types = [game_type for game_type in game_types if len(game_type.rules.sizes) > 1]
    # On a small board, Othello's first moves are also Connect Four's, written as squares.
    order = [likely, "chess", "othello", *GAMES]
    return sorted(game_types, key=lambda game_type: order.index(game_type.name))


def _read_as(
    game_type: AnyGameType, dialect: Dialect, text: str, before: Preamble
) -> AnyGame | _Failure:
    """Read a text in one dialect, trying both moves where a lost capital leaves two open."""
    pending: list[dict[int, str]] = [{}]
    games: list[AnyGame] = []
    failures: list[_Failure] = []
    for _ in range(MAX_GUESSES):
        choices = pending.pop()
        reading = _attempt(game_type, dialect, text, before, choices)
        if isinstance(reading, _Failure):
            failures.append(reading)
            pending += [choices | {reading.offset: move} for move in _twins(reading.error)]
        else:
            games.append(reading)
        if len(games) > 1 or not pending:
            break
    if len(games) > 1 or pending:
        return failures[0]
    return games[0] if games else max(failures, key=lambda failure: failure.moves_read)


def _twins(error: StorageError) -> Iterator[str]:
    """Yield the moves that a text without capitals could mean, such as bxc3 and Bxc3."""
    cause = error.__cause__
    if isinstance(cause, AmbiguousMoveError) and len({move[0] for move in cause.candidates}) > 1:
        yield from cause.candidates


def _attempt(
    game_type: AnyGameType, dialect: Dialect, text: str, before: Preamble, choices: dict[int, str]
) -> AnyGame | _Failure:
    """Read a text once, with `choices` settling its ambiguous moves."""
    try:
        game = header.set_up(game_type, before.tags)
    except StorageError as error:
        error.line = text.count("\n", 0, max(text.find(before.tags.get("FEN", "\0")), 0)) + 1
        return _Failure(-1, False, 0, error)
    movetext = MovetextReader(game, dialect, choices)
    try:
        movetext.read(text, before)
    except StorageError as error:
        error.is_final |= game.history.is_full
        moves_read = game.history.moves + movetext.dropped_moves
        return _Failure(moves_read, error.__cause__ is not None, movetext.offset, error)
    _finish(game, before.tags, movetext)
    return game


def _finish(game: AnyGame, tags: dict[str, str], movetext: MovetextReader) -> None:
    history = game.history
    if not any(place == 0 and at is history.start for at, place, _ in movetext.ends):
        result = results.in_full(movetext.result, tags.get(SCORE, ""))
        conclude(game, result, one_line(tags.get(END, "")))
    for parent, place, outcome in movetext.ends:
        history.add(EndNode(parent, outcome), min(place, len(parent.children)))
    history.go_to(_viewed(game, tags.get(VIEW)))
    header.restore_spent(game, tags)
    own_tags.read(game)


def _viewed(game: AnyGame, number: str | None) -> GameNode[Any]:
    """Return the node that the view tag numbers or, if an edit has made that stale, the end."""
    if number is None or not re.fullmatch("[0-9]{1,9}", number):
        return game.history.end
    return next(islice(game.history, int(number), None), game.history.end)


def _is_convincing(game: AnyGame) -> bool:
    return game.history.end.ply >= CONVINCING_PLIES


def _checked(game: AnyGame, before: Preamble) -> AnyGame:
    """Return a game, unless its text held none, or had moves that were taken for titles."""
    is_set_up = before.is_pgn or before.tags.keys() & {"FEN", "Variant"}
    is_empty = not (is_set_up or game.history.main_line())
    # One title may end in a square by chance, but several are moves with a word before each.
    labelled = [remark for remark in before.remarks if _ENDS_IN_A_SQUARE.search(remark)]
    if len(labelled) > (0 if is_empty else 1) and not before.is_pgn:
        raise StorageError(f"{quoted(labelled[0])} has a move among words: give the moves alone")
    if is_empty:
        raise StorageError("there is no game here: no moves, tags or position")
    return game
