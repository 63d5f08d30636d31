"""A finished game from the side of whoever played it here, and the tags that keep those facts.

The tags are in the game itself, so that its file alone says how it counts.
"""

import os
import re
from datetime import UTC, datetime
from enum import StrEnum
from typing import Any, NamedTuple

from engines.coach.review import judgeable
from engines.coach.summary import Summary
from engines.core.annotations import Verdict
from engines.core.board import UNFINISHED, WINNERS, Side
from engines.core.game import AnyGame
from engines.core.tree import GameNode
from engines.formats.tags import TABLE, Listing, dial_of

ID, FINISHED, SIDE = "ParlourGame", "ParlourFinished", "ParlourSide"
LEVEL, HELP = "ParlourLevel", "ParlourHelp"
AUTO = "auto"
_LEVEL = re.compile(rf"[1-8]|{AUTO} [1-8]\.[0-9]+")


class Help(StrEnum):
    """What keeps a win from moving the rating."""

    UNDO = "undo"
    TIPS = "tips"
    ANALYSIS = "analysis"
    HEAD_START = "head-start"  # The player chose a position, and played on from it.


class Result(NamedTuple):
    """One finished game, as lists and statistics need it."""

    id: str  # Every copy of the game has it, however often the game was undone and ended again.
    game: str
    finished: str  # As in ISO 8601. An older save knows only the day.
    side: int
    score: float  # 1, 0.5 or 0.
    opponent: str
    level: str  # Such as "3" or "auto 3.42". It is empty unless the opponent was our computer.
    help: str  # Such as "undo tips".
    blunders: int | None  # None unless the whole game has been reviewed.


def own_side(game: AnyGame, user: str = "") -> Side | None:
    """Return the side that was played here against the computer or at a table, if that shows.

    `user` is the login's name, by which a save from a table calls its player.
    """
    if (named := game.tags.get(SIDE)) in game.type.side_names:
        return Side(game.type.side_names.index(named))
    here = [side for side in Side if game.players[side].is_at_keyboard]
    if TABLE in game.tags and len(here) == len(Side):
        here = [side for side in Side if game.players[side].name == user]
    return here[0] if len(here) == 1 else None


def result_of(game: AnyGame, user: str = "") -> Result | None:
    """Return how a game counts for its player, or None if it is unfinished or is not theirs."""
    side, tags = own_side(game, user), game.tags
    if side is None or game.result == UNFINISHED:
        return None
    winner, is_older = WINNERS[game.result], ID not in tags
    has_variations = any(map(_has_been_taken_back, game.history.start.continuation()))
    return Result(
        _id_by_content(game) if is_older else tags[ID],
        game.name,
        tags.get(FINISHED) or Listing.of(tags).date,
        side,
        0.5 if winner is None else float(winner is side),
        game.players[side.other].name,
        _lowest_level(game, side),
        tags.get(HELP, Help.UNDO if is_older and has_variations and not game.is_record else ""),
        _blunders(game, side),
    )


def dial_in(level: str) -> float:
    """Return the setting of the strength dial in a result's level."""
    return float(level.removeprefix(AUTO))


def note_help(game: AnyGame, used: Help) -> None:
    """Note that the player had help, if the game is theirs and still being played."""
    if game.result == UNFINISHED and not game.is_record and own_side(game) is not None:
        add_help(game, used)


def add_help(game: AnyGame, used: Help) -> None:
    so_far = (*game.tags.get(HELP, "").split(), used)
    game.tags[HELP] = " ".join(each for each in Help if each in so_far)


def note_level(game: AnyGame) -> None:
    """Note the computer's level before it is changed, since a game counts at its lowest."""
    side = own_side(game)
    if side is not None and game.history.end.ply > 1 and (level := _lowest_level(game, side)):
        game.tags[LEVEL] = level


def note_ending(game: AnyGame, side: Side) -> None:
    """Give a game that has just ended the tags by which it counts."""
    game.tags.setdefault(ID, _table_round(game) or os.urandom(6).hex())
    game.tags[FINISHED] = datetime.now(UTC).astimezone().isoformat()
    game.tags[SIDE] = game.type.side_names[side]
    if level := _lowest_level(game, side):
        game.tags[LEVEL] = level


def note_result(game: AnyGame, result: Result) -> None:
    """Add the result tags to an older save that lacks them, so that it counts the same."""
    side_name = game.type.side_names[result.side]
    facts = {ID: result.id, FINISHED: result.finished, SIDE: side_name}
    facts |= {LEVEL: result.level, HELP: result.help}
    game.tags |= {name: value for name, value in facts.items() if value}


def forget_result(game: AnyGame) -> None:
    """Make a game count as a new one, as when other players take it over."""
    for name in (ID, FINISHED, SIDE, LEVEL):
        game.tags.pop(name, None)


def _lowest_level(game: AnyGame, side: Side) -> str:
    opponent = game.players[side.other]
    dial = dial_of(opponent)
    levels = (game.tags.get(LEVEL, ""), f"{AUTO} {dial:.2f}" if dial else str(opponent.strength))
    return min(filter(_LEVEL.fullmatch, levels), key=dial_in, default="")


def _table_round(game: AnyGame) -> str:
    """Return the id of a game's table with the number of its round, or "" if it had no table."""
    return "-".join(game.tags.get(TABLE, "").split()[1:])


def _id_by_content(game: AnyGame) -> str:
    import hashlib  # Slow to import, and seldom needed.

    names = [player.name for player in game.players]
    moves = [move.code for move in game.history.main_line()]
    facts = (game.name, game.start_position, names, Listing.of(game.tags).date, moves, game.result)
    return _table_round(game) or hashlib.sha256(repr(facts).encode()).hexdigest()[:12]


def _has_been_taken_back(node: GameNode[Any]) -> bool:
    return any(not other.annotations.is_suggested for other in node.siblings[1:])


def _blunders(game: AnyGame, side: Side) -> int | None:
    summary = Summary.of(game)
    is_reviewed = summary.findings and summary.findings.keys() >= set(judgeable(game))
    return summary.counts(side)[Verdict.BLUNDER] if is_reviewed else None
