"""A game's header: all that a save holds apart from the nodes, such as the players and the tags."""

from collections.abc import Mapping
from typing import Any, Generic, TypeVar

from engines.core.commands import SetField

T = TypeVar("T")


class HeaderField(Generic[T]):
    """An attribute of a `Game` that changes only by a command, as the moves do.

    Assigning it a new value raises the history's revision, so autosave cannot miss the change.
    """

    def __init__(self, default: T) -> None:
        self._default = default

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, game: Any, owner: type | None = None) -> T:
        values: Mapping[str, T] = game.history.header if game else {}  # The class has defaults.
        return values.get(self._name, self._default)

    def __set__(self, game: Any, value: T) -> None:
        if value != (old := self.__get__(game)):
            game.history.execute(SetField(game.history.start, self._name, old, value))
