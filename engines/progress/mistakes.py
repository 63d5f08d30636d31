"""The mistakes that reviews have found, and whose they are."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from engines.coach.annotation import better_move
from engines.core.annotations import Verdict
from engines.core.board import Side
from engines.core.game import AnyGame
from engines.core.text import folded

_BAD = (Verdict.MISTAKE, Verdict.BLUNDER)


class Mistake(NamedTuple):
    """A position, with the move that was played in it and the one that the review preferred."""

    game: str
    size: str
    position: str
    played: str
    best: str

    @property
    def key(self) -> str:
        """What tells it from every other mistake in its game. One position is one mistake."""
        return f"{self.size} {self.position}"


def mistakes_in(game: AnyGame, side: Side) -> Iterator[Mistake]:
    """Yield the mistakes and blunders that the player of one side has made."""
    for move in game.moves_since_start():
        review = move.annotations.review
        is_bad = move.side is side and review and review.verdict in _BAD
        if is_bad and (better := better_move(move)) and better.move != move.move:
            position = game.type.rules.position_of(move.before)
            yield Mistake(game.name, str(move.before.size), position, move.code, better.code)


def is_played_here(game: AnyGame, side: Side) -> bool:
    """Whether a game itself shows that a side was played at this keyboard."""
    if game.scorecard.id:
        return side is game.scorecard.side
    is_among_people = all(player.is_at_keyboard for player in game.players)
    if is_among_people and (game.is_record or game.table):
        return False
    return game.players[side].is_at_keyboard


def name_key(name: str) -> str:
    """Return what is the same in each way of writing a name: "Lee, Ann" and "ann lee"."""
    return " ".join(sorted(re.findall(r"[\w-]+", folded(name))))
