"""What can come of trying a move, as a Result object: a bad move is a value, not an exception."""

from dataclasses import dataclass

from engines.core.players import Player


@dataclass(frozen=True, slots=True)
class Success:
    next_player: Player  # Whoever really moves next, also after a pass.


@dataclass(frozen=True, slots=True)
class Win:
    winner: Player
    reason: str


@dataclass(frozen=True, slots=True)
class Draw:
    reason: str


@dataclass(frozen=True, slots=True)
class InvalidMove:
    reason: str


MoveResult = Success | Win | Draw | InvalidMove
