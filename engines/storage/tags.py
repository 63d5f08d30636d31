"""A game's tags: the named facts that PGN puts above the moves."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from engines.board import Side
from engines.game import AnyGame
from engines.players import AIPlayer, Player

TAG_NAME = "[A-Za-z0-9][A-Za-z0-9_+#=:-]*"
UNKNOWN = "?"
UNKNOWN_DATE = "????.??.??"


class Summary(NamedTuple):
    """What a list shows of a game, taken from its tags without playing its moves."""

    players: str
    date: str
    result: str
    event: str

    @classmethod
    def of(cls, tags: Mapping[str, str]) -> "Summary":
        names = [name for tag, name in tags.items() if tag in ("White", "Black", "Red", "Yellow")]
        date, event = tags.get("Date") or tags.get("UTCDate", ""), tags.get("Event", "")
        return cls(
            " - ".join(names),
            date.replace(".??", "").strip("?").replace(".", "-"),
            tags.get("Result", ""),
            event.strip(UNKNOWN),
        )


def all_tags(game: AnyGame) -> dict[str, str]:
    """The game's own tags, with those that follow from its players and moves."""
    names = {game.side_names[side]: game.players[side].name for side in Side}
    return {**game.tags, **names, "Result": game.recorded_result}


def level_of(player: Player) -> int | None:
    return player.level if isinstance(player, AIPlayer) else None


def is_tag_name(name: str) -> bool:
    return bool(re.fullmatch(TAG_NAME, name))
