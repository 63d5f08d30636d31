"""Looking for a better move in place of a mistake."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from engines.coach.review import EFFORT_TO_CONDEMN, EFFORT_TO_SOLVE, judge
from engines.core.annotations import Verdict
from engines.core.game import AnyGame
from engines.core.tree import MoveNode
from tui.control import words
from tui.control.actions import Action, require
from tui.control.modes import base
from tui.control.modes.base import Mode, ModeView

if TYPE_CHECKING:
    from tui.control.tables.link import TableLink

# These end the exercise, and are then done by the mode that it came from.
_LEAVING_ACTIONS = (
    base.BROWSING_ACTIONS
    | base.EDITING_ACTIONS
    | {Action.ANALYSE, Action.MISTAKE, Action.RETRY, Action.REMATCH}
)


class ExerciseMode(Mode):
    """Judges each try on a game of its own, so that nothing here can change the tab's game."""

    allowed = (
        base.APP_ACTIONS
        | base.FILE_ACTIONS
        | base.REPLACING_ACTIONS
        | {Action.TIP, Action.THREAT, Action.REVIEW}
    )

    def __init__(
        self, origin: Mode, mistake: MoveNode[Any], on_solved: Callable[[Any], None]
    ) -> None:
        """`on_solved` is given the good move, and the tab then returns to `origin`."""
        super().__init__(origin.tab, origin.context)
        self._origin = origin
        self._game = origin.game.copy_up_to(mistake.parent)
        self._mistake = mistake
        self._on_solved = on_solved
        self._is_solved = False

    @property
    def game(self) -> AnyGame:
        return self._game

    @property
    def table_link(self) -> "TableLink | None":
        return self._origin.table_link

    def mode_for(self, action: Action) -> Mode:
        if action in (Action.MISTAKE, Action.RETRY):
            self.tab.game.history.go_to(self._mistake)  # Both go on from the mistake itself.
        return self._origin if action in _LEAVING_ACTIONS else self

    def refusal_of(self, action: Action) -> str:
        return "Not while you look for a better move. Step back or on to stop."

    def play(self, move: str) -> None:
        game = self._game
        tried = MoveNode(game.history.current, self._read(game, move).moves[0].move)
        require(tried.move != self._mistake.move, "That is the move that was played. Try another.")
        self.context.coach.run_query(self.tab, game, self._judge(tried))

    def successor(self) -> Mode:
        has_moved_on = self.tab.game.history.current is not self._mistake.parent
        return self._origin.successor() if self._is_solved or has_moved_on else self

    def view(self) -> ModeView:
        return ModeView((Action.TIP, Action.MISTAKE, Action.VARIATION), tells_situation=False)

    async def _judge(self, tried: MoveNode[Any]) -> None:
        game, review = self._game, self._mistake.annotations.review
        effort = EFFORT_TO_SOLVE if game.type.evaluation.is_solvable else EFFORT_TO_CONDEMN
        judgement = await judge(game, tried, self.context.coach.client.ask, effort)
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
