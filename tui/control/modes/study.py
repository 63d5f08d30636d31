"""Looking through a record: a finished game, or one from another program."""

from tui.control.actions import Action
from tui.control.modes.base import ModeView
from tui.control.modes.local import LocalMode


class StudyMode(LocalMode):
    """A record: a new move is a variation, and any clock only shows what was recorded."""

    def refusal_of(self, action: Action) -> str:
        if action is Action.PAUSE:
            return "The clock is not running." if self.game.clock else "This game has no clock."
        return super().refusal_of(action)

    def view(self) -> ModeView:
        likely_actions = self._likely_actions(Action.PLAY, Action.OPEN)
        return ModeView(likely_actions, shows_cursor=self._shows_cursor)
