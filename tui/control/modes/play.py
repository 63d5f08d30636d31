"""Playing a game at this keyboard, perhaps on the clock."""

from collections.abc import Callable

from engines.core.board import UNFINISHED
from tui.control import lineup
from tui.control.actions import Action, require
from tui.control.context import Context
from tui.control.modes.base import ModeView, OwnHandlers
from tui.control.modes.local import LocalMode
from tui.control.tab import Tab
from tui.control.view_state import Reminder

_PAUSED = Reminder("The clock is paused.", Action.PAUSE, "to go on")


class PlayMode(LocalMode):
    """A game being played: a new move becomes the main line, and the clock runs."""

    allowed = LocalMode.allowed | {Action.PAUSE}

    def __init__(self, tab: Tab, context: Context, *, is_new: bool = False) -> None:
        """A game that `is_new` has just been begun, though it may have moves."""
        super().__init__(tab, context)
        self._is_new = is_new or not self.game.history.start.children
        self._is_paused = self._is_on_the_clock() and not is_new  # Nobody is ready as it opens.

    def own_handlers(self) -> OwnHandlers:
        return {**super().own_handlers(), Action.PAUSE: self._pause}

    def objection_to_moving(self) -> str:
        if self._is_paused and self.game.player_to_move.is_computer and not self.game.outcome:
            return "It is the computer's turn, and the clock is paused."
        return super().objection_to_moving()

    @property
    def takes_premove(self) -> bool:
        game = self.game
        is_next = game.players[game.board.turn.other].is_at_keyboard
        is_thinking = game.player_to_move.is_computer and self._may_computer_move()
        return bool(game.clock) and is_next and is_thinking

    def play(self, move: str) -> None:
        super().play(move)
        self._is_paused = False

    def run(self) -> None:
        if self._is_new:
            self._is_new = False
            lineup.set_dials(self.game, self.context.index)
        self._is_paused &= self._is_on_the_clock()
        if not self._is_paused:
            self.context.timekeeper.run(self.game)
        super().run()

    def checkpoint(self) -> Callable[[], None]:
        was_paused = self._is_paused

        def restore() -> None:
            self._is_paused = was_paused

        return restore

    def view(self) -> ModeView:
        way_on = Action.REMATCH if self.game.outcome else Action.REDO
        return ModeView(
            self._likely_actions(way_on, Action.PAUSE if self.game.clock else Action.OPEN),
            shows_cursor=self._shows_cursor,
            reminders=(_PAUSED,) if self._is_paused else (),
            is_paused=self._is_paused,
        )

    def _may_computer_move(self) -> bool:
        return super()._may_computer_move() and not self._is_paused

    def _is_on_the_clock(self) -> bool:
        """Whether the game is timed, begun and unfinished."""
        game = self.game
        return bool(game.clock and game.history.start.children and game.result == UNFINISHED)

    def _pause(self) -> None:
        require(self.game.clock, "This game has no clock.")
        require(self._is_on_the_clock(), "The clock is not running.")
        self._is_paused = not self._is_paused
