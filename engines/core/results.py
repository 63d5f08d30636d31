"""What can come of trying a move, as a Result object: a bad move is a value, not an exception."""

from dataclasses import dataclass

from engines.core.players import Player


@dataclass(frozen=True, slots=True)
class Success:
    """The move was played, and the game goes on."""

    next_player: Player  # Whoever really moves next, also after a pass.


@dataclass(frozen=True, slots=True)
class Win:
    """The game has been won. `reason` completes "won by"."""

    winner: Player
    reason: str


@dataclass(frozen=True, slots=True)
class Draw:
    """The game has been drawn. `reason` completes "drawn by"."""

    reason: str


@dataclass(frozen=True, slots=True)
class InvalidMove:
    """Nothing was done. `reason` is a sentence that tells the player why."""

    reason: str


MoveResult = Success | Win | Draw | InvalidMove
