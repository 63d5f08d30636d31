"""Where one of the player's own games left their repertoire, and who left it."""

from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from engines.core.board import Side
from engines.core.game import AnyGame
from engines.formats.errors import StorageError
from engines.progress.attempts import AttemptLog
from engines.progress.mistakes import is_played_here, name_key
from engines.repertoire import files
from engines.repertoire.choices import choices_in
from engines.repertoire.repertoire import Repertoire, key_of
from engines.storage.folder import SavesFolder


class _Departure(NamedTuple):
    ply: int
    sentence: str


def own_sides(game: AnyGame, names: Iterable[str]) -> set[Side]:
    """Return the sides that were played at this keyboard, or under one of the player's names."""
    keys = set(filter(None, map(name_key, names)))
    named = {side for side in Side if name_key(game.players[side].name) in keys}
    return named or {side for side in Side if is_played_here(game, side)}


def drilled(game_name: str, folder: SavesFolder, encoding: str) -> list[Repertoire]:
    """Return the repertoires that were last drilled in a game, if their files can still be read."""
    repertoires = []
    for path, side in choices_in(AttemptLog(folder), game_name, folder)[: files.KEPT_FILES]:
        with suppress(StorageError):
            repertoires += files.read(path, encoding).repertoires(side)
    return repertoires


def in_words(game: AnyGame, repertoires: Iterable[Repertoire]) -> str:
    """Return a sentence about the repertoire that a game followed furthest, or "" for none."""
    departures = filter(None, (_departure_from(each, game) for each in repertoires))
    return max(departures, key=lambda each: each.ply, default=_Departure(0, "")).sentence


def _departure_from(repertoire: Repertoire, game: AnyGame) -> _Departure | None:
    """Return where a main line left a repertoire for good, or None if it was never in it."""
    line = (game.history.start, *game.history.main_line())
    known = [node for node in line if key_of(game, node.board) in repertoire.routes]
    if not known:
        return None
    last = known[-1]
    choices = repertoire.choices(key_of(game, last.board))
    if last is line[-1]:
        return _Departure(last.ply, "The game never left your repertoire.")
    if not choices and (final := last.last_move):
        return _Departure(last.ply, f"Your repertoire ends with {game.numbered(final)}.")
    left = f"left your repertoire with {game.numbered(last.next_moves[0])}"
    if last.board.turn is not repertoire.side:
        return _Departure(last.ply, f"Your opponent {left}.")
    has = "".join(f": it has {game.numbered(each.played_at(game, last))}" for each in choices[:1])
    return _Departure(last.ply, f"You {left}{has}.")
