"""The main screen: the pane of the game in view, and the bars around it."""

from functools import partial

from textual import events
from textual.app import ComposeResult
from textual.containers import Container
from textual.content import Content
from textual.geometry import Size
from textual.screen import Screen
from textual.widgets import Input, Tab, Tabs

from tui.control.actions import require
from tui.control.controller import Controller
from tui.control.prompts import Answer
from tui.control.view.state import TabLabel, ViewState
from tui.screen.board_keys import BoardKeys
from tui.screen.boards.view import BoardView
from tui.screen.fields import label
from tui.screen.game_pane import GamePane
from tui.screen.move_line import MoveLine
from tui.screen.panels.base import Panel
from tui.screen.panels.footer import Footer
from tui.screen.panels.moves import MoveList
from tui.screen.panels.save_status import SaveStatus
from tui.screen.panels.status import StatusLine
from tui.screen.theme import Theme
from tui.terminal.capabilities import Capabilities

_BRAND_WIDTH, _LEAST_SAVE_STATUS_WIDTH = 9, 30


class GameScreen(Screen[None]):
    """Hands each `ViewState` down to its widgets, and what the player does up to the controller."""

    AUTO_FOCUS = "MoveLine"

    def __init__(self, controller: Controller, capabilities: Capabilities) -> None:
        super().__init__()
        self._controller = controller
        self._capabilities = capabilities
        self.view = view = controller.view()
        self.pane = GamePane()
        self._tab_by_name = {tab.name: Tab(self._title_of(tab), id=tab.name) for tab in view.tabs}
        self._tabs = Tabs(*self._tab_by_name.values(), active=view.board.game_type.name)
        self._tabs.can_focus = False  # The arrows belong to the board.
        self._save_status = SaveStatus()
        self._status = StatusLine()
        self._footer = Footer()
        self.move_line = MoveLine(controller.suggest, self._foretell)
        self._brand = label("Parlour", "brand")
        self.keys = BoardKeys(self, controller)

    def compose(self) -> ComposeResult:
        yield self._tabs
        yield self.pane
        yield self._brand
        yield self._save_status
        yield self._status
        yield Container(label(" >", "prompt"), self.move_line, id="move-line")
        yield self._footer

    def show(self, view: ViewState) -> None:
        """Bring every widget up to date."""
        self.view = view
        if not self._tabs.is_mounted:
            return
        if self._tabs.active != view.board.game_type.name:
            with self.prevent(Tabs.TabActivated):
                self._tabs.active = view.board.game_type.name
        for tab in view.tabs:
            widget, title = self._tab_by_name[tab.name], self._title_of(tab)
            if widget.label != title:
                widget.label = title
        self.pane.show(view, Theme.of(view.settings, self._capabilities))
        self._arrange(view)
        self._save_status.show(view)
        room = Size(self.app.size.width - 2 * self.pane.margins[0], self.pane.status_rows)
        hint, has_banner = self.pane.presenter.hint, self.pane.shows_ending
        self.move_line.prompt_with(self._status.tell(view, hint, room, has_banner=has_banner))
        self._footer.presenter = self.pane.presenter
        self._footer.show(view)

    def select(self) -> None:
        """Do what Enter means: bring the cursor back, or pick a piece up or move with it."""
        presenter = self.pane.presenter
        if self.view.on_enter:
            self._controller.run(self.view.on_enter.line)
        elif presenter.is_cursor_out:
            self._controller.perform(self._act_at_cursor)
        else:
            presenter.is_cursor_out = True
            self.show(self.view)

    def play_without_cursor(self, move: str) -> None:
        """Play a move that has been typed. The cursor is put away, so that Enter plays no other."""
        self.pane.presenter.cancel()
        self.pane.presenter.is_cursor_out = bool(self.view.square_prefixes)
        self._controller.run(move)

    def escape(self) -> None:
        """Do what Esc means: empty the move line, leave a mode, or else cancel."""
        presenter, is_typing = self.pane.presenter, self.move_line.is_in_use
        self.move_line.finish(is_refused=False)
        if is_typing:
            return
        if self.view.on_escape and not self.view.status.refusal:
            self._controller.run(self.view.on_escape.line)
        else:
            presenter.cancel()
            presenter.put_cursor_away_if_stepping()
            self._controller.cancel()

    def on_mount(self) -> None:
        self.show(self.view)

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        event.refresh_styles = False  # Nothing changes them while the screen is covered.

    def on_resize(self) -> None:
        self.show(self.view)

    def on_tabs_tab_activated(self) -> None:
        if self._tabs.active != self.view.board.game_type.name:
            self._controller.run(f"game {self._tabs.active}")

    def on_input_submitted(self, event: Input.Submitted) -> None:
        line = self._line_meant_by(event.value)
        if line:
            self.move_line.remember(event.value.strip())
            if self._controller.is_move(line):
                self.play_without_cursor(line)
            else:
                self._controller.run(line)
        self.move_line.finish(is_refused=bool(line and self.view.status.refusal))

    def on_panel_asked(self, event: Panel.Asked) -> None:
        self._controller.run(event.line)

    def on_move_list_chosen(self, event: MoveList.Chosen) -> None:
        self._controller.go_to(event.position)

    def on_board_view_clicked(self, event: BoardView.Clicked) -> None:
        if self.view.on_enter:
            return
        self.pane.presenter.cursor = event.square
        self.pane.presenter.is_cursor_out = True
        self.select()

    def _line_meant_by(self, typed: str) -> str:
        """Return the line to run. A mode may take some texts to be for the cursor's square."""
        line = typed.strip().removeprefix("/")
        is_prefix = line and line in self.view.square_prefixes
        return line + self.pane.presenter.cursor.name if is_prefix else line

    def _foretell(self, typed: str) -> str:
        return self._controller.foretell(self._line_meant_by(typed))

    def _arrange(self, view: ViewState) -> None:
        """Line the bars up with the pane, and share the top row out."""
        across, down = self.pane.margins
        self.styles.padding = (down, across)
        self.pane.styles.margin = (0, 0, self.pane.status_rows, 0)
        tabs_width = 1 + sum(len(tab.title) + 3 for tab in view.tabs)
        room = self.app.size.width - 2 * across - tabs_width
        brand_width = _BRAND_WIDTH if room >= _BRAND_WIDTH + _LEAST_SAVE_STATUS_WIDTH else 0
        self._brand.display = brand_width > 0
        self._tabs.styles.padding = (0, 0, 0, 1 + brand_width)
        self._save_status.styles.width = max(room - brand_width, 0)

    def _title_of(self, tab: TabLabel) -> Content:
        if tab.name == self.view.board.game_type.name:
            return Content(f"[{tab.title}]")
        return Content(f" {tab.title}{'*' if tab.wants_attention else ' '}")

    def _act_at_cursor(self) -> None:
        if "" in self.view.square_prefixes:
            self._controller.run(self.pane.presenter.cursor.name)
            return
        objection = self.view.objection_to_moving
        require(self.view.board.takes_premove or not objection, objection)
        moves = self.pane.presenter.select()
        if len(moves) == 1:
            self._play_with_cursor(*moves.values())
        elif moves:
            self._choose_among(moves)

    def _play_with_cursor(self, move: str) -> None:
        self.pane.presenter.is_cursor_out = not self.view.board.arrows_step  # There, for one move.
        self._controller.run(move)

    def _choose_among(self, moves: dict[str, str]) -> None:
        """Ask for one of several moves. Each has its last character for a key, as e7e8q has q."""
        from tui.screen.dialogs.choice import ChoiceDialog, Option  # To start sooner.

        def on_answer(answer: Answer | None) -> None:
            if answer:
                answer()

        run = self._play_with_cursor
        options = [
            Option(move[-1], name.title(), partial(run, move)) for name, move in moves.items()
        ]
        self.app.push_screen(ChoiceDialog(self.pane.presenter.question, options), on_answer)
