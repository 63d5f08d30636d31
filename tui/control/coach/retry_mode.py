"""Looking for a better move in place of a mistake."""

from collections.abc import Callable
from typing import Any

from engines.coach.judgement import full_effort, judge, with_lines
from engines.core.annotations import Verdict
from engines.core.tree import GameNode, MoveNode
from tui.control import actions
from tui.control.actions import Action, require
from tui.control.tab.modes.base import Mode, OwnHandlers
from tui.control.tab.modes.exercise import ExerciseMode
from tui.control.view import sentences
from tui.control.view.mode_view import ModeView

# These end the exercise, and are then done by the mode that it came from.
_LEAVING_ACTIONS = (
    actions.BROWSING_ACTIONS
    | actions.EDITING_ACTIONS
    | {Action.ANALYSE, Action.MISTAKE, Action.RETRY, Action.REMATCH, Action.TRAIN}
    | {Action.EXPLORE}
)


class RetryMode(ExerciseMode):
    """An exercise on one mistake of the tab's game. It ends if that game leaves the position."""

    allowed = (
        actions.APP_ACTIONS
        | actions.FILE_ACTIONS
        | actions.REPLACING_ACTIONS
        | {Action.TIP, Action.THREAT, Action.REVIEW, Action.WHY}
        | {Action.SOLUTION, Action.SKIP, Action.STOP}
    )
    handed_over = _LEAVING_ACTIONS

    def __init__(
        self, beneath: Mode, mistake: MoveNode[Any], on_solved: Callable[[Any], None]
    ) -> None:
        """`on_solved` is given the good move."""
        super().__init__(beneath, beneath.game.copy_up_to(mistake.parent), beneath.presentation)
        self._mistake = mistake
        self._on_solved = on_solved

    def hand_over(self, action: Action) -> None:
        if action in (Action.MISTAKE, Action.RETRY):
            self.document.game.history.go_to(self._mistake)  # Both go on from the mistake itself.

    def own_handlers(self) -> OwnHandlers:
        # The mistake itself is shown with the better move.
        return dict.fromkeys((Action.SOLUTION, Action.SKIP, Action.STOP), self._return_to_mistake)

    def refusal_of(self, action: Action) -> str:
        return "Not while you look for a better move. Step back or on to stop."

    def go_to(self, position: GameNode[Any]) -> None:
        history = self.document.game.history
        while history.current.ply > position.ply:  # The list shows a copy of the game's line.
            history.back()

    def follow(self) -> None:
        super().follow()
        self.is_over |= self.document.game.history.current is not self._mistake.parent

    def view(self) -> ModeView:
        likely_actions = self._with_why(Action.TIP, Action.MISTAKE, Action.VARIATION)
        return super().view()._replace(likely_actions=likely_actions, tells_situation=False)

    def _return_to_mistake(self) -> None:
        self.document.game.history.go_to(self._mistake)

    def _take_try(self, tried: MoveNode[Any]) -> None:
        require(tried.move != self._mistake.move, "That is the move that was played. Try another.")
        self.look_into(self._judge(tried))

    async def _judge(self, tried: MoveNode[Any]) -> None:
        game, review = self._game, self._mistake.annotations.review
        judgement = await judge(game, tried, self.context.search.ask, full_effort(game))
        name = game.type.wording.move_name(tried)
        if judgement.verdict is Verdict.OK or (review and review.best == tried.code):
            praise = "a good move" if judgement.loss else "as good as any"
            self.messages.tell(f"Yes: {name} is {praise}.")
            self.is_over = True
            self._on_solved(tried.move)
        else:
            verdict = sentences.with_article(judgement.verdict)
            told = self._object_to(await with_lines(game, judgement, self.context.search.ask))
            self.messages.tell(f"No: {name} is {verdict} too. {told.as_it} Try another.")
