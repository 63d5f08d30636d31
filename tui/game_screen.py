"""The one screen that every game is played on. It shows the controller's current tab."""

from typing import Any

from textual.app import ComposeResult
from textual.containers import Container, Vertical
from textual.screen import Screen
from textual.widgets import Input

from engines.catalog import GAMES
from engines.coach.tips import value
from tui import keys
from tui.boards import face_of
from tui.boards.face import Face, sides_at_the_keyboard
from tui.boards.picture import Picture
from tui.boards.view import BoardView
from tui.control.actions import RefusedError
from tui.control.commands import Commands
from tui.control.controller import Controller
from tui.fields import field, label
from tui.lines import Paint
from tui.panels.bars import StatusLine, TabBar
from tui.panels.base import Panel
from tui.panels.coach import CoachPanel
from tui.panels.footer import Footer
from tui.panels.moves import MoveList
from tui.panels.players import PlayersPanel
from tui.settings.preferences import Preferences

BARS_HEIGHT = 4
PANEL_WIDTH, PANEL_HEIGHT = 29, 4  # The least that it needs beside the board, or under it.
NARROWEST = 26


class GameScreen(Screen[None]):
    AUTO_FOCUS = ""

    def __init__(
        self,
        controller: Controller,
        commands: Commands,
        preferences: Preferences,
        paint: Paint | None,
    ) -> None:
        super().__init__()
        self._paint = paint
        self._is_laid_out = False  # Whether the terminal shows this screen, with all in place.
        self._preferences = preferences
        self._controller = controller
        self._commands = commands
        self._faces: dict[str, Face[Any]] = {}
        self._board = BoardView()
        self._players = PlayersPanel(controller, preferences)
        self._coach = CoachPanel(controller, preferences)
        self._status = StatusLine(controller, preferences)
        self._tabs, self._moves, self._footer = (
            panel(controller, preferences) for panel in (TabBar, MoveList, Footer)
        )
        self._too_small = label(classes="too-small")
        self._move_line = field(placeholder="A move or a command. Esc closes.")
        self._arranged_for: object = None

    def compose(self) -> ComposeResult:
        self._players.face = self.face
        self._arrange()  # Before the first layout, which would otherwise be drawn and redone.
        yield self._tabs
        with Container(id="table"):
            yield self._board
            yield Vertical(self._players, self._coach, self._moves, id="panel")
        yield self._too_small
        yield self._status
        yield self._footer
        yield Container(label(" >", "prompt"), self._move_line, id="move-line")

    @property
    def face(self) -> Face[Any]:
        game = self._controller.game
        face = self._faces.get(game.name)
        if not (face and face.game is game and face.is_ours == sides_at_the_keyboard(game)):
            face = self._faces[game.name] = face_of(game, self._preferences.look)
        face.look = self._preferences.look
        return face

    @property
    def is_typing(self) -> bool:
        return self.has_class("typing")

    @property
    def _quick_way(self) -> Paint | None:
        return self._paint if self._is_laid_out and self.is_active else None

    def show(self) -> None:
        self._players.face, self._status.hint = self.face, self.face.hint
        face, coach = self.face, self._controller.coach
        values = {thought.move: value(face.game, thought) for thought in coach.values}
        face.tip, face.values = coach.marked, values if coach.is_analysing else None
        self._arrange()
        self._show_board()
        panels = (self._tabs, self._players, self._coach, self._moves, self._status, self._footer)
        for panel in panels:
            panel.redraw(self._quick_way)

    def show_clocks(self) -> None:
        self._players.redraw(self._quick_way)

    def take_key(self, key: str) -> bool:
        """Act on a key at once, unless it is for the move line. Says whether it did."""
        job = self._preferences.keymap.job_of(key)
        if key == "escape":
            self._escape()
        elif self.is_typing and not (job in keys.TAB_STEPS and key.endswith("tab")):
            return False
        elif job in keys.TAB_STEPS:
            names = list(GAMES)
            place = names.index(self._controller.game.name) + keys.TAB_STEPS[job]
            self._commands.run(f"game {names[place % len(names)]}")
        elif job in keys.CURSOR_STEPS:
            self.face.move_cursor(*keys.CURSOR_STEPS[job])
            self._show_board()
        elif job == keys.SELECT:
            self._activate()
        elif job == keys.TYPE:
            self._set_typing(True)
        elif line := job or self.face.move_for_key(key):
            self._commands.run(line)
        else:
            return False
        return True

    def on_mount(self) -> None:
        self.show()

    def on_resize(self) -> None:
        self.show()

    def on_screen_suspend(self) -> None:
        self._is_laid_out = False

    def on_screen_resume(self) -> None:
        self._await_layout()

    def on_input_submitted(self, event: Input.Submitted) -> None:
        if not (line := event.value.strip().removeprefix("/")):
            return
        self._commands.run(line)
        # A refused line stays, selected: it can be mended, or typed over.
        self._move_line.select_all() if self._controller.tab.refusal else self._move_line.clear()

    def on_panel_asked(self, event: Panel.Asked) -> None:
        self._set_typing(True) if event.line == keys.TYPE else self._commands.run(event.line)

    def on_board_view_clicked(self, event: BoardView.Clicked) -> None:
        self.face.cursor = event.square
        self._activate()

    def _activate(self) -> None:
        controller = self._controller
        with controller.acting():
            if objection := controller.objection_to_moving():
                raise RefusedError(objection)
            moves = self.face.activate()
            if len(moves) == 1:
                self._commands.move(*moves.values())
            elif moves:
                self._choose_among(moves)

    def _choose_among(self, moves: dict[str, str]) -> None:
        """Each move is chosen by its last character, as q chooses e7e8q."""
        from tui.dialogs.ask import Choose

        by_key = {move[-1]: move for move in moves.values()}
        options = {move[-1]: name.capitalize() for name, move in moves.items()}

        def play(key: str | None) -> None:
            if key:
                self._commands.run(by_key[key])

        self.app.push_screen(Choose(self.face.question, options), play)

    def _escape(self) -> None:
        if self._move_line.value:
            self._move_line.clear()
        elif self.is_typing:
            self._set_typing(False)
        else:
            self.face.cancel()
            self._controller.tab.refusal = ""
            self.show()

    def _set_typing(self, is_typing: bool) -> None:
        self.set_class(is_typing, "typing")
        self.set_focus(self._move_line if is_typing else None)

    def _show_board(self) -> None:
        may_move = self._controller.is_for_a_person_to_play()
        self._board.show(self.face, may_move=may_move, paint=self._quick_way)

    def _await_layout(self) -> None:
        self._is_laid_out = False
        self.call_after_refresh(setattr, self, "_is_laid_out", True)

    def _arrange(self) -> None:
        """Put the panel wherever it leaves the larger board."""
        face, (width, height) = self.face, self.app.size
        needs = (face, face.look, face.values is None, self._coach.rows_wanted, width, height)
        if needs == self._arranged_for:
            return
        self._arranged_for = needs
        self._await_layout()
        self._coach.styles.height = self._coach.rows_wanted
        beside = Picture.largest(face, width - PANEL_WIDTH - 1, height - BARS_HEIGHT)
        under = Picture.largest(face, width, height - BARS_HEIGHT - PANEL_HEIGHT)
        if width < NARROWEST:
            under = None
        is_stacked = under is not None and (beside is None or under.scale > beside.scale)
        self.set_class(is_stacked, "stacked")
        self.set_class(not (beside or under), "cramped")
        if picture := under if is_stacked else beside:
            spare = width - PANEL_WIDTH - picture.width
            self._board.styles.width = "100%" if is_stacked else picture.width + min(spare, 8)
            self._board.styles.height = picture.height if is_stacked else "100%"
        least = Picture(face, 1)
        needed = f"{max(least.width, NARROWEST)}x{least.height + BARS_HEIGHT + PANEL_HEIGHT}"
        self._too_small.update(f"Parlour needs {needed}.")
