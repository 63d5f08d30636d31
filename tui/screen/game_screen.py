"""The main screen: a pane for each game, the bars around them, and what the keys do there."""

from functools import partial

from textual.app import ComposeResult
from textual.containers import Container
from textual.content import Content
from textual.screen import Screen
from textual.widgets import Input, TabbedContent, Tabs

from tui.control.actions import require
from tui.control.controller import Controller
from tui.control.prompts import Answer
from tui.control.view_state import TabLabel, ViewState
from tui.screen.boards.view import BoardView
from tui.screen.fields import field, label
from tui.screen.game_pane import GamePane
from tui.screen.panels.base import Panel
from tui.screen.panels.footer import Footer
from tui.screen.panels.moves import MoveList
from tui.screen.panels.status import SaveStatus, StatusLine
from tui.screen.theme import Theme
from tui.settings import keys
from tui.terminal.capabilities import Capabilities


class GameScreen(Screen[None]):
    """Hands each `ViewState` down to its widgets, and what the player does up to the controller."""

    AUTO_FOCUS = ""

    def __init__(self, controller: Controller, capabilities: Capabilities) -> None:
        super().__init__()
        self._controller = controller
        self._capabilities = capabilities
        self._view = view = controller.view()
        self._panes = {tab.name: GamePane(tab) for tab in view.tabs}
        self._tabs = TabbedContent(initial=view.board.game_type.name)
        self._save_status, self._status, self._footer = SaveStatus(), StatusLine(), Footer()
        self._move_line = field(placeholder="A move or a command. Esc closes.")

    @property
    def pane(self) -> GamePane:
        """The pane of the game in view."""
        return self._panes[self._view.board.game_type.name]

    @property
    def board_theme(self) -> Theme:
        return Theme.of(self._view.settings, self._capabilities)

    @property
    def is_typing(self) -> bool:
        """Whether the move line is open."""
        return self.has_class("typing")

    def compose(self) -> ComposeResult:
        with self._tabs:
            yield from self._panes.values()
        yield self._save_status
        yield self._status
        yield self._footer
        yield Container(label(" >", "prompt"), self._move_line, id="move-line")

    def show(self, view: ViewState) -> None:
        """Bring every widget up to date."""
        self._view = view
        if not self._tabs.is_mounted:
            return
        with self.prevent(TabbedContent.TabActivated):
            self._tabs.active = view.board.game_type.name
        for tab in view.tabs:
            widget, title = self._tabs.get_tab(tab.name), self._title_of(tab)
            if widget.label_text != title:
                widget.label = Content(title)
        self.pane.show(view, self.board_theme)
        self._status.hint = self.pane.presenter.hint
        for panel in (self._save_status, self._status, self._footer):
            panel.show(view)

    def take_key(self, key: str) -> bool:
        """Act on a key at once, unless it is for the move line. Returns whether it did."""
        job = self._view.keymap.job_of(key)
        if key == "escape":
            self._escape()
        elif key == "ctrl+p":
            self._controller.offer_palette()
        elif self.is_typing and not (job in keys.TAB_STEPS and key.endswith("tab")):
            return False
        elif job in keys.TAB_STEPS:
            names = list(self._panes)
            place = names.index(self._view.board.game_type.name) + keys.TAB_STEPS[job]
            self._controller.run(f"game {names[place % len(names)]}")
        elif job in keys.CURSOR_STEPS:
            self.pane.move_cursor(*keys.CURSOR_STEPS[job])
        elif job == keys.SELECT:
            self._controller.perform(self._select)
        elif job == keys.TYPE:
            self._set_typing(True)
        elif line := job or self.pane.presenter.move_for_key(key):
            self._controller.run(line)
        else:
            return False
        return True

    def on_mount(self) -> None:
        self.query_one(Tabs).can_focus = False  # The arrows belong to the board.
        self.show(self._view)

    def on_resize(self) -> None:
        self.show(self._view)

    def on_tabbed_content_tab_activated(self, event: TabbedContent.TabActivated) -> None:
        if self._tabs.active_pane is not self.pane:
            self._controller.run(f"game {self._tabs.active}")

    def on_input_submitted(self, event: Input.Submitted) -> None:
        if not (line := event.value.strip().removeprefix("/")):
            return
        self._controller.run(line)
        if self._view.status.refusal:
            self._move_line.select_all()  # It can be mended, or typed over.
        else:
            self._move_line.clear()

    def on_panel_asked(self, event: Panel.Asked) -> None:
        if event.line == keys.TYPE:
            self._set_typing(True)
        else:
            self._controller.run(event.line)

    def on_move_list_chosen(self, event: MoveList.Chosen) -> None:
        self._controller.go_to(event.position)

    def on_board_view_clicked(self, event: BoardView.Clicked) -> None:
        self.pane.presenter.cursor = event.square
        self._controller.perform(self._select)

    def _title_of(self, tab: TabLabel) -> str:
        if tab.name == self._view.board.game_type.name:
            return f"[{tab.title}]"
        return f" {tab.title}{'*' if tab.wants_attention else ' '}"

    def _select(self) -> None:
        """Do what Enter means at the cursor: pick a piece up, move, or ask which move."""
        require(not self._view.objection_to_moving, self._view.objection_to_moving)
        moves = self.pane.presenter.select()
        if len(moves) == 1:
            self._controller.run(*moves.values())
        elif moves:
            self._choose_among(moves)

    def _choose_among(self, moves: dict[str, str]) -> None:
        """Ask for one of several moves. Each has its last character for a key, as e7e8q has q."""
        from tui.screen.dialogs.choice import ChoiceDialog, Option  # To start sooner.

        def on_answer(answer: Answer | None) -> None:
            if answer:
                answer()

        run = self._controller.run
        options = [
            Option(move[-1], name.title(), partial(run, move)) for name, move in moves.items()
        ]
        self.app.push_screen(ChoiceDialog(self.pane.presenter.question, options), on_answer)

    def _escape(self) -> None:
        if self._move_line.value:
            self._move_line.clear()
        elif self.is_typing:
            self._set_typing(False)
        else:
            self.pane.presenter.cancel()
            self._controller.dismiss_refusal()

    def _set_typing(self, is_typing: bool) -> None:
        self.set_class(is_typing, "typing")
        self.set_focus(self._move_line if is_typing else None)
