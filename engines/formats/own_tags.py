"""A game's scorecard, table and start, as the tags that both JSON and PGN keep them in."""

import re
from collections.abc import Callable
from datetime import datetime
from typing import TypeVar

from engines.core.board import UNFINISHED, WINNERS, Side
from engines.core.game import AnyGame
from engines.core.scorecard import Help, Scorecard, Strength, TableRound

T = TypeVar("T")

_TABLE, _START, _HELP = "ParlourTable", "ParlourStart", "ParlourHelp"
_ID, _FINISHED, _SIDE = "ParlourGame", "ParlourFinished", "ParlourSide"
_LEVEL, _RESULT = "ParlourLevel", "ParlourResult"


def write(game: AnyGame) -> dict[str, str]:
    """Return the tags for what Parlour knows about a game."""
    card = game.scorecard
    tags = {
        _TABLE: str(game.table or ""),
        _START: " ".join(game.start_moves),
        _HELP: " ".join(each for each in Help if each in card.help),
        _ID: card.id,
        _FINISHED: card.finished.isoformat() if card.finished else "",
        _SIDE: "" if card.side is None else game.type.side_names[card.side],
        _LEVEL: str(card.level or ""),
        _RESULT: card.result if card.side is not None and card.result != game.result else "",
    }
    return {name: value for name, value in tags.items() if value}


def read(game: AnyGame) -> None:
    """Turn those tags of a game whose moves have been read into its typed values.

    A tag that cannot be understood stays among the game's tags.
    """
    if {_TABLE, _START, _HELP, _ID, _FINISHED, _SIDE, _LEVEL}.isdisjoint(game.tags):
        return  # As in every game of another program's database.

    def take(name: str, parse: Callable[[str], T]) -> T | None:
        try:
            value = parse(game.tags[name])
        except (KeyError, ValueError, OverflowError):
            return None
        game.remove_tag(name)
        return value

    game.table = take(_TABLE, _table)
    game.start_moves = tuple(take(_START, str.split) or ())
    card = Scorecard(
        help=take(_HELP, lambda text: frozenset(map(Help, text.split()))) or frozenset(),
        level=take(_LEVEL, _strength),
        id=take(_ID, str) or "",
        side=take(_SIDE, lambda name: Side(game.type.side_names.index(name))),
        finished=take(_FINISHED, _moment),
    )
    if card.finished is None:  # The first release also wrote down results that it had guessed.
        card = Scorecard(card.help, card.level)
    elif card.id and card.side is not None:
        card = card._replace(result=take(_RESULT, _result) or game.result)
    game.scorecard = card


def _table(text: str) -> TableRound:
    name, table_id, number = text.split()
    return TableRound(name, table_id, int(number))


def _strength(text: str) -> Strength:
    if not re.fullmatch(r"[1-8]|[1-7]\.[0-9]+|auto [1-8]\.[0-9]+", text):
        raise ValueError(text)
    return Strength(float(text.removeprefix("auto")), is_auto=text.startswith("auto"))


def _moment(text: str) -> datetime | None:
    """Return when a game ended, or None if the text has only a date."""
    if ":" not in text:
        return None
    moment = datetime.fromisoformat(text)
    return moment if moment.tzinfo else moment.astimezone()


def _result(text: str) -> str:
    if text not in (*WINNERS, UNFINISHED):
        raise ValueError(text)
    return text
