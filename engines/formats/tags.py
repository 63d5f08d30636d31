"""A game's tags: the named facts that PGN puts above the moves."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple, Self

from engines.catalog import GAMES
from engines.core.board import Side
from engines.core.game import AnyGame
from engines.core.players import Player
from engines.core.tree import GameNode
from engines.formats import own_tags
from engines.search.computer import AIPlayer, DialledPlayer

TAG_NAME = "[A-Za-z0-9][A-Za-z0-9_+#=:-]*"
SIDE_TAGS = {side for game_type in GAMES.values() for side in game_type.side_names}
TIME_CONTROL = "TimeControl"
OWN_PREFIX = "Parlour"
ORIGINAL = "Original"  # Before the name of a tag that had to change, in the one that keeps it.
UNKNOWN = "?"
UNKNOWN_DATE = "????.??.??"
PLAYERS, POINTS, VIEW, END = "ParlourPlayers", "ParlourPoints", "ParlourView", "ParlourEnd"
SPENT, SCORE, DIAL = "ParlourSpent", "ParlourScore", "ParlourDial"
OWN_TAGS = (PLAYERS, POINTS, VIEW, END, SPENT, SCORE, DIAL)
STANDARD_NAMES = {
    name.lower(): name
    for name in (
        *("Event", "Site", "Date", "Round", "Result", "FEN", "SetUp", "Variant", "Size", "ECO"),
        *("Opening", "Variation", "Annotator", "WhiteElo", "BlackElo", "TimeControl"),
        *("Termination", "EventDate", "PlyCount", *SIDE_TAGS, *OWN_TAGS),
    )
}


class Listing(NamedTuple):
    """What a list shows of a game, taken from its tags without playing its moves."""

    players: str
    date: str
    result: str
    event: str

    @classmethod
    def of(cls, tags: Mapping[str, str]) -> Self:
        names = [name for tag, name in tags.items() if tag in SIDE_TAGS]
        date, event = tags.get("Date") or tags.get("UTCDate", ""), tags.get("Event", "")
        return cls(
            " - ".join(name or UNKNOWN for name in names) if "".join(names).strip("? ") else "",
            date.replace(".??", "").strip("?").replace(".", "-"),
            tags.get("Result", ""),
            event.strip(UNKNOWN),
        )


def all_tags(game: AnyGame) -> dict[str, str]:
    """Return the game's own tags, with those that follow from its players and moves."""
    tags = {
        **game.tags,
        **own_tags.write(game),
        **player_tags(game),
        "Result": game.recorded_result,
    }
    if game.clock:
        tags.setdefault(TIME_CONTROL, game.clock.control.in_seconds())
    return tags


def player_tags(game: AnyGame) -> dict[str, str]:
    """Return the players' names, each under the name of its side."""
    return {game.type.side_names[side]: game.players[side].name for side in Side}


def known(tags: Mapping[str, str], name: str) -> str:
    """Return a tag's value, or "" if it is missing or only stands for something unknown."""
    value = tags.get(name, "")
    return value if value.strip("?.- ") else ""


def opening_name(game: AnyGame, position: GameNode[Any]) -> str:
    """Return the opening that the game's file names, or else ours for the moves to a position."""
    if name := known(game.tags, "Opening"):
        return name
    opening = game.type.openings and game.type.openings.opening_at(position)
    return opening.name if opening else ""


def spent_on_turn(game: AnyGame) -> float:
    """Return the seconds that have gone into the main line's next move."""
    return round(game.clock.spent(game.history.end), 2) if game.clock else 0


def level_of(player: Player) -> float | None:
    """Return the level that a file names for a player, or None for anyone but our computer."""
    return player.level if isinstance(player, AIPlayer) else None


def dial_of(player: Player) -> float | None:
    """Return the setting of the dial, for a computer whose strength follows the player's."""
    return player.dial if isinstance(player, DialledPlayer) else None


def is_tag_name(name: str) -> bool:
    return bool(re.fullmatch(TAG_NAME, name))
