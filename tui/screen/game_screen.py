"""The main screen: a pane for each game, and the bars around them."""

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
from tui.screen.board_keys import BoardKeys
from tui.screen.boards.view import BoardView
from tui.screen.fields import label
from tui.screen.game_pane import GamePane
from tui.screen.move_line import MoveLine
from tui.screen.panels.base import Panel
from tui.screen.panels.footer import Footer
from tui.screen.panels.moves import MoveList
from tui.screen.panels.status import SaveStatus, StatusLine
from tui.screen.theme import Theme
from tui.settings import keys
from tui.terminal.capabilities import Capabilities

_BRAND_WIDTH, _LEAST_SAVE_STATUS_WIDTH = 9, 30


class GameScreen(Screen[None]):
    """Hands each `ViewState` down to its widgets, and what the player does up to the controller."""

    AUTO_FOCUS = ""

    def __init__(self, controller: Controller, capabilities: Capabilities) -> None:
        super().__init__()
        self._controller = controller
        self._capabilities = capabilities
        self.view = view = controller.view()
        self._panes = {tab.name: GamePane(tab) for tab in view.tabs}
        self._tabs = TabbedContent(initial=view.board.game_type.name)
        self._save_status, self._status, self._footer = SaveStatus(), StatusLine(), Footer()
        self._move_line = MoveLine(controller.suggest)
        self._is_open_for_one_move = False
        self._brand = label("Parlour", "brand")
        self.keys = BoardKeys(self, controller)

    @property
    def pane(self) -> GamePane:
        """The pane of the game in view."""
        return self._panes[self.view.board.game_type.name]

    @property
    def is_typing(self) -> bool:
        """Whether the move line is open."""
        return self.has_class("typing")

    def compose(self) -> ComposeResult:
        with self._tabs:
            yield from self._panes.values()
        yield self._brand
        yield self._save_status
        yield self._status
        yield self._footer
        yield Container(label(" >", "prompt"), self._move_line, id="move-line")

    def show(self, view: ViewState) -> None:
        """Bring every widget up to date."""
        is_another_game, self.view = view.game is not self.view.game, view
        if not self._tabs.is_mounted:
            return
        if is_another_game and view.is_stepping and self.is_typing:
            self._close_move_line()  # Or it would take the arrows.
        with self.prevent(TabbedContent.TabActivated):
            self._tabs.active = view.board.game_type.name
        for tab in view.tabs:
            widget, title = self._tabs.get_tab(tab.name), self._title_of(tab)
            if widget.label_text != title:
                widget.label = Content(title)
        self.pane.show(view, Theme.of(view.settings, self._capabilities))
        self._arrange(view)
        self._status.hint = self.pane.presenter.hint
        for panel in (self._save_status, self._status, self._footer):
            panel.show(view)

    def open_move_line(self, begun: str = "") -> None:
        """Open the move line. If it is for a move that has been begun, it closes after that."""
        self._is_open_for_one_move = bool(begun)
        self._move_line.fill(begun)
        self.add_class("typing")
        self.set_focus(self._move_line)

    def close_dialog(self) -> None:
        if self.app.screen is not self:
            self.app.screen.dismiss(None)

    def select(self) -> None:
        """Do what Enter means at the cursor: pick a piece up, move, or ask which move."""
        if self.view.on_enter:
            self._controller.run(self.view.on_enter.word)
        else:
            self._controller.perform(self._select)

    def escape(self) -> None:
        """Do what Esc means: clear the move line, close it, leave the editor, or else cancel."""
        if self._move_line.value and not self._is_open_for_one_move:
            self._move_line.clear()
        elif self.is_typing:
            self._close_move_line()
        elif self.view.board.setup and not self.view.status.refusal:
            self._controller.run("edit")
        else:
            self.pane.presenter.cancel()
            self._controller.cancel()

    def on_mount(self) -> None:
        self.query_one(Tabs).can_focus = False  # The arrows belong to the board.
        self.show(self.view)

    def on_resize(self) -> None:
        self.show(self.view)

    def on_tabbed_content_tab_activated(self, event: TabbedContent.TabActivated) -> None:
        if self._tabs.active_pane is not self.pane:
            self._controller.run(f"game {self._tabs.active}")

    def on_input_submitted(self, event: Input.Submitted) -> None:
        if not (line := event.value.strip().removeprefix("/")):
            if self.view.on_enter:
                self.select()
            return
        self._move_line.remember(line)
        self._controller.run(line)
        if self.view.status.refusal:
            self._move_line.select_all()  # It can be mended, or typed over.
        elif self._is_open_for_one_move:
            self._close_move_line()
        else:
            self._move_line.clear()

    def on_panel_asked(self, event: Panel.Asked) -> None:
        if event.line == keys.TYPE:
            self.open_move_line()
        else:
            self._controller.run(event.line)

    def on_move_list_chosen(self, event: MoveList.Chosen) -> None:
        self._controller.go_to(event.position)

    def on_board_view_clicked(self, event: BoardView.Clicked) -> None:
        if self.view.on_enter:
            return
        self.pane.presenter.cursor = event.square
        if self.view.is_stepping:
            self._controller.cancel()
        self.select()

    def _arrange(self, view: ViewState) -> None:
        """Line the bars up with the pane, and share the top row out."""
        across, down = self.pane.margins
        if self.styles.padding != (down, across, down, across):
            self.styles.padding = (down, across)
        room = self.app.size.width - 2 * across - 1 - sum(len(tab.title) + 3 for tab in view.tabs)
        has_brand = room >= _BRAND_WIDTH + _LEAST_SAVE_STATUS_WIDTH
        self.set_class(has_brand, "branded")
        self._save_status.styles.width = max(room - (_BRAND_WIDTH if has_brand else 0), 0)

    def _title_of(self, tab: TabLabel) -> str:
        if tab.name == self.view.board.game_type.name:
            return f"[{tab.title}]"
        return f" {tab.title}{'*' if tab.wants_attention else ' '}"

    def _select(self) -> None:
        if self.view.board.setup:
            self._controller.run(self.pane.presenter.cursor.name)
            return
        objection = self.view.objection_to_moving
        require(self.view.board.takes_premove or not objection, objection)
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

    def _close_move_line(self) -> None:
        self._move_line.clear()
        self.remove_class("typing")
        self.set_focus(None)
