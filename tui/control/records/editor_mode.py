"""Setting a position up, piece by piece."""

from engines.core.board import SetupError
from engines.core.game import AnyGame
from engines.core.setup import EMPTY, PositionEditor, Setup
from engines.storage.drafts import Draft
from tui.control import actions
from tui.control.actions import Action, RefusedError, require
from tui.control.new_game.game_setup import empty_record
from tui.control.prompts import Confirm, Page
from tui.control.records import editor_commands, editor_panel
from tui.control.tab.modes.base import Mode, OwnHandlers, Presentation
from tui.control.tab.modes.study import StudyMode
from tui.control.tab.tab import Tab
from tui.control.view import sentences
from tui.control.view.mode_view import ModeView
from tui.control.view.narration import Narration
from tui.control.view.state import Reminder, Shortcut
from tui.control.workspace import Follower, Workspace
from tui.settings.keys import SELECT

# These make a record of the position, and are then done to that.
_USING_ACTIONS = frozenset(
    {Action.PLAY, Action.ANALYSE, Action.EXPLORE, Action.TIP, Action.SAVE, Action.EXPORT}
)


def edit(workspace: Workspace) -> None:
    """Open the editor on the position in view. Undo leads to the one that it was last left with."""
    game_type = workspace.game.type
    if not game_type.editor:
        raise RefusedError(f"{game_type.title} has no editor. Type new record, and play the moves.")
    setups: tuple[Setup, ...] = (game_type.editor.setup_of(workspace.game.board),)
    last = Draft.LEFT.recall(workspace.context.folder, game_type)
    if last and last not in setups:
        setups = (last, *setups)
        workspace.messages.tell_aside("Undo brings back the last position that you set up.")
    workspace.tab.push(EditorMode(workspace.tab, game_type.editor, setups))


class EditorResumer(Follower):
    """Opens the editor again on each tab that was left in it."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        for tab in workspace.tabs.values():
            setup = Draft.OPEN.recall(workspace.context.folder, tab.game.type)
            if setup and tab.game.type.editor:
                tab.push(EditorMode(tab, tab.game.type.editor, (setup,)))


class EditorMode(Mode):
    """Works on a setup of its own. The tab's game stays as it is until the setup is used."""

    allowed = (
        (actions.APP_ACTIONS - {Action.MOVES})
        | actions.REPLACING_ACTIONS
        | {Action.UNDO, Action.REDO, Action.COPY, Action.EDIT}
    )
    handed_over = _USING_ACTIONS

    def __init__(self, tab: Tab, editor: PositionEditor, setups: tuple[Setup, ...]) -> None:
        """The last of `setups` is the one in view, and undo leads through the others."""
        super().__init__(tab, Presentation(tab.mode.presentation.is_flipped))
        self._editor, self._on_the_board = editor, editor.setup_of(tab.game.board)
        self._done = setups
        self._undone: tuple[Setup, ...] = ()

    def hand_over(self, action: Action) -> Mode:
        self.document.replace(self._playable_game())
        return StudyMode(self, self.presentation)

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
        setup = editor_commands.applied(text, self._setup, self._editor, self.game.type)
        return f"{text[:20]}: {editor_commands.change(self._setup, setup, self.game.type)}"

    def play(self, move: str) -> None:
        setup = editor_commands.applied(move, self._setup, self._editor, self.game.type)
        if setup != self._setup:
            self._done, self._undone = (*self._done, setup), ()

    def run(self) -> None:
        super().run()
        Draft.OPEN.remember(self.context.folder, self.game.type, self._setup)

    def leaving_question(self) -> str:
        question = f"Leave the {self.game.type.title} editor, and drop its position?"
        return question if self._is_changed else ""

    def close(self, *, for_good: bool) -> None:
        if for_good:
            self._put_away()

    def view(self) -> ModeView:
        view = super().view()
        board = view.board._replace(
            setup=self._setup, position=self._setup, last_move=None, drawings=()
        )
        select_key = self.context.preferences.keymap.label(SELECT)
        view = view._replace(
            subject=self,
            board=board,
            ending=None,
            panel=editor_panel.panel(self._setup, self.game.type, select_key),
            likely_actions=(Action.PLAY, Action.ANALYSE, Action.COPY, Action.UNDO),
            tells_situation=False,
            on_escape=Shortcut("edit", "leave"),
            square_prefixes=frozenset({"", EMPTY, *self._editor.letters}),
        )
        try:
            self._playable_game()
        except SetupError as error:
            return view._replace(is_trouble=True).reminding(Reminder(str(error)))
        return view.reminding(Reminder("This position can be played."))

    def narration(self) -> Narration:
        return editor_panel.narration(self.view().board)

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
            raise SetupError(f"The game is over here. {sentences.result(game, outcome)}")
        return game

    def _undo(self) -> None:
        require(self._done[1:], "There is nothing to undo.")
        self._done, self._undone = self._done[:-1], (*self._undone, self._setup)

    def _redo(self) -> None:
        require(self._undone, "There is nothing to redo.")
        self._done, self._undone = (*self._done, self._undone[-1]), self._undone[:-1]

    def _show_board(self) -> None:
        self.context.frontend.ask(Page("Board", self.narration().place))

    def _copy(self) -> None:
        position = self._editor.position(self._setup)
        self.context.frontend.ask(Page("Copy", position, copies={"position": position}))

    def _ask_to_leave(self) -> None:
        def leave() -> None:
            self.is_over = True

        if question := self.leaving_question():
            self.context.frontend.ask(Confirm(question, leave))
        else:
            leave()
