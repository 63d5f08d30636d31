"""What every exercise shares: looking for a move, on a game that is not the tab's."""

from abc import abstractmethod
from typing import TYPE_CHECKING, Any

from engines.core.game import AnyGame
from engines.core.tree import MoveNode
from tui.control.modes.base import Mode

if TYPE_CHECKING:
    from tui.control.tables.link import TableLink


class ExerciseMode(Mode):
    """Judges each try on a game of its own, so that nothing here can change the tab's game."""

    def __init__(self, origin: Mode, game: AnyGame) -> None:
        """The tab returns to `origin` when the exercise ends."""
        super().__init__(origin.tab, origin.context)
        self._origin = origin
        self._game = game

    @property
    def game(self) -> AnyGame:
        return self._game

    @property
    def table_link(self) -> "TableLink | None":
        return self._origin.table_link

    def play(self, move: str) -> None:
        game = self._game
        self._take_try(MoveNode(game.history.current, self._read(game, move).moves[0].move))

    @abstractmethod
    def _take_try(self, tried: MoveNode[Any]) -> None:
        """Judge a legal move, now or with the coach's help. It is outside the game's tree."""
