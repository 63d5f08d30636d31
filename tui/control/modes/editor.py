"""Setting a position up, piece by piece."""

from typing import TYPE_CHECKING, Self

from engines.core.board import SetupError
from engines.core.game import AnyGame
from engines.core.setup import PositionEditor, Setup
from engines.storage.drafts import Draft
from tui.control import setup_words, words
from tui.control.actions import Action, require
from tui.control.lineup import empty_record
from tui.control.modes import base
from tui.control.modes.base import Mode, ModeView, OwnHandlers
from tui.control.modes.study import StudyMode
from tui.control.prompts import Confirm, Page
from tui.control.view_state import BoardState, Reminder

if TYPE_CHECKING:
    from tui.control.tables.link import TableLink

# These make a record of the position, and are then done to that.
_USING_ACTIONS = frozenset({Action.PLAY, Action.ANALYSE, Action.TIP, Action.SAVE, Action.EXPORT})


class EditorMode(Mode):
    """Works on a setup of its own. The tab's game stays as it is until the setup is used."""

    allowed = (
        (base.APP_ACTIONS - {Action.MOVES})
        | base.REPLACING_ACTIONS
        | {Action.UNDO, Action.REDO, Action.COPY, Action.EDIT}
    )
    handed_over = _USING_ACTIONS

    def __init__(self, origin: Mode, editor: PositionEditor, setup: Setup) -> None:
        super().__init__(origin.tab, origin.context)
        self._origin, self._editor = origin, editor
        self._on_the_board = editor.setup_of(origin.game.board)
        self._done: tuple[Setup, ...] = (setup,)
        self._undone: tuple[Setup, ...] = ()
        self._is_left = False

    @classmethod
    def opened(cls, origin: Mode, editor: PositionEditor) -> Self:
        """Return an editor on the position in view. Undo leads to the one that it was left with."""
        mode = cls(origin, editor, editor.setup_of(origin.game.board))
        last = Draft.LEFT.recall(origin.context.folder, origin.game.type)
        if last and last != mode._setup:
            mode._done = (last, mode._setup)
            mode.tab.tell_aside("Undo brings back the last position that you set up.")
        return mode

    @classmethod
    def resumed(cls, origin: Mode) -> Mode:
        """Return the editor that a tab was left in, or else the tab's own mode."""
        editor = origin.game.type.editor
        setup = Draft.OPEN.recall(origin.context.folder, origin.game.type)
        return cls(origin, editor, setup) if editor and setup else origin

    @property
    def table_link(self) -> "TableLink | None":
        return self._origin.table_link

    def mode_for(self, action: Action) -> Mode:
        if action not in _USING_ACTIONS:
            return self
        record = self._playable_game()
        if self.table_link:
            self._origin, seated = StudyMode(self.tab, self.context), self._origin
            seated.close(for_good=True)
        self.close(for_good=True)
        is_flipped = self.tab.is_flipped
        self.tab.replace(record)
        self.tab.is_flipped, self.context.coach.is_analysing = is_flipped, False
        return StudyMode(self.tab, self.context)

    def own_handlers(self) -> OwnHandlers:
        return {
            Action.UNDO: self._undo,
            Action.REDO: self._redo,
            Action.BOARD: self._show_board,
            Action.COPY: self._copy,
            Action.EDIT: self._ask_to_leave,
        }

    def refusal_of(self, action: Action) -> str:
        return "Not while you set a position up. Play or analyse it, or type edit to leave."

    def intention_of(self, action: Action) -> str:
        own = {Action.UNDO: "take back a change", Action.EDIT: "leave the editor"}
        return own.get(action) or super().intention_of(action)

    def is_move(self, text: str) -> bool:
        return text in self._editor.letters

    def intention_of_move(self, text: str) -> str:
        setup = setup_words.applied(text, self._setup, self._editor, self.game.type)
        return f"{text[:20]}: {setup_words.change(self._setup, setup, self.game.type)}"

    def play(self, move: str) -> None:
        setup = setup_words.applied(move, self._setup, self._editor, self.game.type)
        if setup != self._setup:
            self._done, self._undone = (*self._done, setup), ()

    def run(self) -> None:
        super().run()
        Draft.OPEN.remember(self.context.folder, self.game.type, self._setup)

    def successor(self) -> Mode:
        following = self._origin.successor()
        if following is self._origin and not self._is_left:
            return self
        self._put_away()
        return following

    def leaving_question(self) -> str:
        question = f"Leave the {self.game.type.title} editor, and drop its position?"
        return question if self._is_changed else ""

    def close(self, *, for_good: bool) -> None:
        super().close(for_good=for_good)
        if for_good:
            self._put_away()

    def board_state(self) -> BoardState:
        return super().board_state()._replace(setup=self._setup, last_move=None, drawings=())

    def view(self) -> ModeView:
        likely_actions = (Action.PLAY, Action.ANALYSE, Action.COPY, Action.UNDO)
        view = ModeView(likely_actions, tells_situation=False)
        try:
            self._playable_game()
        except SetupError as error:
            return view._replace(reminders=(Reminder(str(error)),), is_trouble=True)
        return view._replace(reminders=(Reminder("This position can be played."),))

    @property
    def _setup(self) -> Setup:
        return self._done[-1]

    @property
    def _is_changed(self) -> bool:
        return self._setup != self._on_the_board

    def _put_away(self) -> None:
        """Keep a changed position for undo, since the editor may be left with nobody to ask."""
        if self._is_changed:
            Draft.LEFT.remember(self.context.folder, self.game.type, self._setup)
        Draft.OPEN.remember(self.context.folder, self.game.type, None)

    def _playable_game(self) -> AnyGame:
        """Return a game that starts from the setup, or raise `SetupError` to say why none can."""
        game = empty_record(self.game.name, None, self._editor.position(self._setup))
        if outcome := game.outcome:
            raise SetupError(f"The game is over here. {words.result(game, outcome)}")
        return game

    def _undo(self) -> None:
        require(self._done[1:], "There is nothing to undo.")
        self._done, self._undone = self._done[:-1], (*self._undone, self._setup)

    def _redo(self) -> None:
        require(self._undone, "There is nothing to redo.")
        self._done, self._undone = (*self._done, self._undone[-1]), self._undone[:-1]

    def _show_board(self) -> None:
        self.context.frontend.ask(Page("Board", words.setup(self.board_state())))

    def _copy(self) -> None:
        position = self._editor.position(self._setup)
        self.context.frontend.ask(Page("Copy", position, copies={"position": position}))

    def _ask_to_leave(self) -> None:
        def leave() -> None:
            self._is_left = True

        if question := self.leaving_question():
            self.context.frontend.ask(Confirm(question, leave))
        else:
            leave()
