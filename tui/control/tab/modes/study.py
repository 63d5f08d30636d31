"""Working on a record: a finished game, one from another program, or one that is typed in."""

from engines.core.board import UNFINISHED
from tui.control.actions import Action
from tui.control.tab.modes.local import LocalMode
from tui.control.view.mode_view import ModeView


class StudyMode(LocalMode):
    """A record: a new move is a variation, and any clock only shows what was recorded."""

    def refusal_of(self, action: Action) -> str:
        if action is Action.PAUSE:
            return "The clock is not running." if self.game.clock else "This game has no clock."
        return super().refusal_of(action)

    def objection_to_moving(self) -> str:
        objection, outcome = super().objection_to_moving(), self.game.outcome
        is_only_stated = outcome and not outcome.reason
        return f"{objection} To add moves, type result *" if is_only_stated else objection

    def play(self, move: str) -> None:
        history = self.game.history
        was_on_main_line = not history.variation_start()
        super().play(move)
        if was_on_main_line and history.variation_start():
            self.messages.tell_aside(
                "This is a variation. To make it the game's line, type promote."
            )

    def view(self) -> ModeView:
        is_being_entered = self.game.result == UNFINISHED and not self.document.place_in_file
        last = Action.DETAILS if is_being_entered else Action.OPEN
        view = super().view()._replace(likely_actions=self._likely_actions(Action.PLAY, last))
        return view.with_cursor(is_usable=self._shows_cursor, arrows_step=True)
