"""What every exercise shares: looking for a move, on a game that is not the tab's."""

from abc import abstractmethod
from typing import Any

from engines.coach.annotation import with_grounds
from engines.coach.explanation import Explanation, against_try
from engines.coach.judgement import Judgement
from engines.core.game import AnyGame
from engines.core.tree import MoveNode
from tui.control.actions import Action
from tui.control.tab.modes.base import Mode, Presentation, TabParts
from tui.control.view.mode_view import ModeView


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

    def view(self) -> ModeView:
        view = super().view()
        board = view.board._replace(shows_threats=False)  # They might point at the answer.
        return view._replace(board=board)

    def _object_to(self, judgement: Judgement) -> Explanation:
        """Return what is wrong with a try, and keep that for stepping through."""
        explanation = against_try(self._game, judgement.move, with_grounds(judgement))
        self.explain(explanation)
        return explanation

    def _with_why(self, *likely_actions: Action) -> tuple[Action, ...]:
        """Return the footer's actions, led by the way into a wrong try's line if there is one."""
        return (Action.WHY, *likely_actions) if self.explanation else likely_actions

    @abstractmethod
    def _take_try(self, tried: MoveNode[Any]) -> None:
        """Judge a legal move, now or after a search. It is outside the game's tree."""
