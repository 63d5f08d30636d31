"""Looking for a better move in place of a mistake."""

from collections.abc import Callable
from typing import Any

from engines.coach.review import full_effort, judge
from engines.core.annotations import Verdict
from engines.core.tree import GameNode, MoveNode
from tui.control import words
from tui.control.actions import Action, require
from tui.control.modes import base
from tui.control.modes.base import Mode, ModeView
from tui.control.modes.exercise import ExerciseMode

# These end the exercise, and are then done by the mode that it came from.
_LEAVING_ACTIONS = (
    base.BROWSING_ACTIONS
    | base.EDITING_ACTIONS
    | {Action.ANALYSE, Action.MISTAKE, Action.RETRY, Action.REMATCH, Action.TRAIN}
)


class RetryMode(ExerciseMode):
    """An exercise on one mistake of the tab's game. It lasts while that stays where it is."""

    allowed = (
        base.APP_ACTIONS
        | base.FILE_ACTIONS
        | base.REPLACING_ACTIONS
        | {Action.TIP, Action.THREAT, Action.REVIEW, Action.SOLUTION, Action.SKIP, Action.STOP}
    )
    handed_over = _LEAVING_ACTIONS

    def __init__(
        self, origin: Mode, mistake: MoveNode[Any], on_solved: Callable[[Any], None]
    ) -> None:
        """`on_solved` is given the good move."""
        super().__init__(origin, origin.game.copy_up_to(mistake.parent))
        self._mistake = mistake
        self._on_solved = on_solved
        self._is_solved = False

    def mode_for(self, action: Action) -> Mode:
        if action in (Action.MISTAKE, Action.RETRY):
            self.tab.game.history.go_to(self._mistake)  # Both go on from the mistake itself.
        return self._origin if action in _LEAVING_ACTIONS else self

    def own_handlers(self) -> base.OwnHandlers:
        # The mistake itself is shown with the better move.
        return dict.fromkeys((Action.SOLUTION, Action.SKIP, Action.STOP), self._return_to_mistake)

    def refusal_of(self, action: Action) -> str:
        return "Not while you look for a better move. Step back or on to stop."

    def go_to(self, position: GameNode[Any]) -> None:
        history = self.tab.game.history
        while history.current.ply > position.ply:  # The list shows a copy of the game's line.
            history.back()

    def successor(self) -> Mode:
        has_moved_on = self.tab.game.history.current is not self._mistake.parent
        return self._origin.successor() if self._is_solved or has_moved_on else self

    def view(self) -> ModeView:
        return ModeView((Action.TIP, Action.MISTAKE, Action.VARIATION), tells_situation=False)

    def _return_to_mistake(self) -> None:
        self.tab.game.history.go_to(self._mistake)

    def _take_try(self, tried: MoveNode[Any]) -> None:
        require(tried.move != self._mistake.move, "That is the move that was played. Try another.")
        self.context.coach.run_query(self.tab, self._game, self._judge(tried))

    async def _judge(self, tried: MoveNode[Any]) -> None:
        game, review = self._game, self._mistake.annotations.review
        judgement = await judge(game, tried, self.context.coach.client.ask, full_effort(game))
        name = game.type.wording.move_name(tried)
        if judgement.verdict is Verdict.OK or (review and review.best == tried.code):
            self.tab.tell(
                f"Yes: {name} is {'a good move' if judgement.loss else 'as good as any'}."
            )
            self._is_solved = True
            self._on_solved(tried.move)
        else:
            verdict = words.with_article(judgement.verdict)
            self.tab.tell(f"No: {name} is {verdict} too. Try another.")
