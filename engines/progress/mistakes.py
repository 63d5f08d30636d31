"""A player's own mistakes, as reviews have found them."""

from collections.abc import Iterator
from typing import NamedTuple

from engines.coach.annotation import better_move
from engines.core.annotations import Verdict
from engines.core.game import AnyGame
from engines.progress.results import own_side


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


def mistakes_in(game: AnyGame, user: str = "") -> Iterator[Mistake]:
    """Yield the player's mistakes and blunders or, if their side does not show, any person's."""
    side = own_side(game, user)
    for move in game.history.main_line():
        review = move.annotations.review
        is_own = game.players[move.side].is_at_keyboard if side is None else move.side is side
        is_bad = review and review.verdict in (Verdict.MISTAKE, Verdict.BLUNDER)
        if is_own and is_bad and (better := better_move(move)) and better.move != move.move:
            position = game.type.rules.position_of(move.before)
            yield Mistake(game.name, str(move.before.size), position, move.code, better.code)
