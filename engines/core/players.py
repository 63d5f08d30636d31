"""Who sits at a game, and where each kind of player's moves come from."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, ClassVar

from engines.core.board import Side


class SourceKind(Enum):
    """Where a seat's moves come from."""

    NOBODY = auto()
    KEYBOARD = auto()
    TABLE = auto()  # The log of someone on another login.
    WORKER = auto()  # Our own search.
    OUTSIDE_ENGINE = auto()


@dataclass(frozen=True)
class Player:
    """A player holds one side of a game.

    The methods take a `Game`. They cannot name that type, since its module imports this one.
    """

    name: str
    source: ClassVar[SourceKind] = SourceKind.KEYBOARD
    is_computer: ClassVar[bool] = False
    is_at_keyboard: ClassVar[bool] = False
    is_seated: ClassVar[bool] = True

    def __post_init__(self) -> None:
        if not isinstance(self.name, str):
            raise TypeError(f"A player's name is text, not {self.name!r}.")

    @property
    def strength(self) -> float | None:
        """The level that has been chosen for this player, if it is our own computer."""
        return None

    def choose_move(self, game: Any) -> str | None:
        """Return a move for `Game.attempt`, or None if this player's moves come from outside."""
        return None

    def accepts_draw(self, game: Any, side: Side) -> bool:
        """Whether the player on `side` takes a draw. A person has been asked already."""
        return True


@dataclass(frozen=True)
class HumanPlayer(Player):
    """A person at this keyboard."""

    is_at_keyboard = True


@dataclass(frozen=True)
class RemotePlayer(Player):
    """A person on another login, whose moves come by way of a table."""

    source = SourceKind.TABLE


@dataclass(frozen=True)
class EmptySeat(Player):
    """Holds a place until someone takes it. The game waits meanwhile."""

    name: str = "Nobody"
    source = SourceKind.NOBODY
    is_seated = False
