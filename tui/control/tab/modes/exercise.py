"""What every exercise shares: looking for a move, on a game that is not the tab's."""

from abc import abstractmethod
from typing import Any

from engines.core.game import AnyGame
from engines.core.tree import MoveNode
from tui.control.tab.modes.base import Mode, Presentation, TabParts


class ExerciseMode(Mode):
    """Takes each move as a try, to be judged on a game of its own and not simply played."""

    def __init__(
        self, tab: TabParts, game: AnyGame, presentation: Presentation | None = None
    ) -> None:
        super().__init__(tab, presentation)
        self._game = game

    @property
    def game(self) -> AnyGame:
        return self._game

    def play(self, move: str) -> None:
        game = self._game
        self._take_try(MoveNode(game.history.current, self._read(game, move).moves[0].move))

    @abstractmethod
    def _take_try(self, tried: MoveNode[Any]) -> None:
        """Judge a legal move, now or after a search. It is outside the game's tree."""
