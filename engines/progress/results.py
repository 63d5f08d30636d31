"""Filling in a game's scorecard, and what a closed one says of its player."""

from typing import NamedTuple

from engines.coach.review import judgeable
from engines.core.annotations import Verdict
from engines.core.board import Side
from engines.core.game import AnyGame
from engines.core.players import Player
from engines.core.scorecard import Help, Strength
from engines.formats.tags import UNKNOWN, dial_of

AUTO = "auto"


class Result(NamedTuple):
    """One finished game, as lists and statistics need it. It holds only what SQLite can."""

    id: str
    game: str
    finished: float  # Seconds since 1970.
    day: str  # As the player's calendar had it, such as "2024-03-09".
    side: int
    score: float  # 1, 0.5 or 0.
    friend: str  # The login or guest who was the opponent, unless that was a program.
    level: str  # Such as "3" or "auto 3.42". It is empty unless the opponent was our computer.
    help: str  # Such as "undo tips".
    blunders: int | None  # None unless the whole game has been reviewed.


def result_of(game: AnyGame) -> Result | None:
    """Return how a game counts, or None unless its scorecard is closed."""
    card = game.scorecard
    if card.side is None or card.finished is None or not card.is_closed:
        return None
    opponent = game.players[card.side.other]
    return Result(
        card.id,
        game.name,
        card.finished.timestamp(),
        str(card.finished.date()),
        card.side,
        card.score,
        "" if opponent.is_computer else login_in(opponent.name),
        str(card.level or ""),
        " ".join(each for each in Help if each in card.help),
        _blunders(game, card.side),
    )


def login_in(name: str) -> str:
    """Return "ben" for the "ben (Ben Ode)" of a table. The rest is up to him, and may change."""
    return name.partition(" (")[0].strip() or UNKNOWN


def own_side(game: AnyGame) -> Side | None:
    """Return the side of the one person at this keyboard, unless there are two or none."""
    here = [side for side in Side if game.players[side].is_at_keyboard]
    return here[0] if len(here) == 1 else None


def strength_of(player: Player) -> Strength | None:
    """Return how strongly our computer plays, or None for any other player."""
    if dial := dial_of(player):
        return Strength(dial, is_auto=True)
    return Strength(player.strength) if player.strength else None


def dial_in(level: str) -> float:
    """Return the setting of the strength dial in a result's level."""
    return float(level.removeprefix(AUTO))


def note_help(game: AnyGame, used: Help) -> None:
    """Note that the player had help, if the game is theirs and still being played."""
    if _side_in_play(game) is not None:
        game.scorecard = game.scorecard.with_help(used)


def note_level(game: AnyGame) -> None:
    """Note the opponent's level before it is changed, since a game counts at its lowest."""
    if (side := _side_in_play(game)) is None:
        return
    if all(move.side is side for move in game.moves_since_start()):
        return
    if level := strength_of(game.players[side.other]):
        game.scorecard = game.scorecard.with_level(level)
    else:  # An outside engine has made the moves so far.
        game.scorecard = game.scorecard.with_help(Help.HEAD_START)


def _side_in_play(game: AnyGame) -> Side | None:
    return None if game.is_record or game.scorecard.is_closed else own_side(game)


def _blunders(game: AnyGame, side: Side) -> int | None:
    moves = judgeable(game)
    if not (moves and all(move.annotations.review for move in moves)):
        return None
    reviews = (move.annotations.review for move in game.moves_since_start() if move.side is side)
    return sum(review.verdict is Verdict.BLUNDER for review in reviews if review)
