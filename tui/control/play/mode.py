"""Playing a game at this keyboard, perhaps on the clock."""

from engines.core.board import UNFINISHED
from engines.search.levels import LEVELS
from tui.control.actions import Action, require
from tui.control.new_game import game_setup, levels
from tui.control.tab.modes.base import OwnHandlers, TabParts
from tui.control.tab.modes.local import LocalMode
from tui.control.view.mode_view import ModeView
from tui.control.view.state import Reminder

_PAUSED = Reminder("The clock is paused.", Action.PAUSE, "to go on")


class PlayMode(LocalMode):
    """A game being played: a new move becomes the main line, and the clock runs."""

    allowed = LocalMode.allowed | {Action.PAUSE}

    def __init__(self, tab: TabParts, *, is_new: bool = False) -> None:
        """A game that `is_new` has just been begun, though it may have moves."""
        super().__init__(tab)
        self._is_new = is_new or not self.game.history.start.children
        self._is_paused = self._is_on_the_clock() and not is_new  # Nobody is ready as it opens.
        self._has_undone_ending = False  # Then the player means to move, and not to look.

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
            game_setup.set_dials(self.game, self.context.index)
        self._has_undone_ending &= self.game.result != UNFINISHED and not self.game.outcome
        self._is_paused &= self._is_on_the_clock()
        if not self._is_paused:
            self.context.timekeeper.run(self.game)
        super().run()

    def view(self) -> ModeView:
        game = self.game
        way_on = Action.REMATCH if game.outcome else Action.REDO
        is_finished = game.result != UNFINISHED and not self._has_undone_ending
        last = Action.PAUSE if game.clock else Action.OPEN
        likely_actions = self._likely_actions(way_on, last)
        view = super().view()._replace(likely_actions=likely_actions, is_paused=self._is_paused)
        arrows_step = is_finished or view.shows_review
        view = view.with_cursor(is_usable=self._shows_cursor, arrows_step=arrows_step)
        reminders = (_PAUSED,) if self._is_paused else self._offer_of_an_easier_level()
        return view.reminding(*reminders)

    def _offer_of_an_easier_level(self) -> tuple[Reminder, ...]:
        """Return the offer to make at the end of a game that has been lost to a fixed level."""
        card = self.game.scorecard
        if not (self.game.outcome and card.is_closed and card.score == 0 and card.level):
            return ()
        present = levels.level_in(self.game, min(LEVELS))
        level = levels.easier_than(present)
        is_too_hard = level < min(present, card.level.dial) and not card.level.is_auto
        offer = Reminder("Too hard?", Action.NEW, f"for level {level}", argument="easier")
        return (offer,) if is_too_hard else ()

    def _undo(self) -> None:
        super()._undo()
        self._has_undone_ending = True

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
