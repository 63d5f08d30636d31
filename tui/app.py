"""The full-screen app: the frontend that answers the controller with screens and dialogs."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from textual import events
from textual.app import App, SystemCommand
from textual.screen import Screen

from engines.history import MoveCommand
from engines.storage.folder import SavesFolder
from engines.storage.gamefile import GameFile
from engines.text import one_line
from tui import keys
from tui.control import notes
from tui.control.actions import ACTIONS
from tui.control.commands import Commands
from tui.control.controller import Controller
from tui.dialogs.ask import Choose, Prompt
from tui.dialogs.base import Dialog
from tui.dialogs.copy import CopyDialog
from tui.dialogs.help import HelpDialog
from tui.dialogs.new_game import NewGameDialog
from tui.dialogs.open_file import OpenDialog
from tui.dialogs.pick_game import GamePicker
from tui.game_screen import GameScreen
from tui.ordering import InputQueue

T = TypeVar("T")
Opening = Callable[[Controller], object]

PACE = 0.3  # Seconds.
LONGEST_PASTE_IN_A_FIELD = 20_000


class ParlourApp(App[None]):
    TITLE = "Parlour"
    CSS_PATH = "app.tcss"
    ALLOW_SELECT = False

    def __init__(self, saves: Path, opening: Opening | None = None, pace: float = PACE) -> None:
        """`opening` is the first thing to do, such as starting a new game."""
        super().__init__(ansi_color=True)
        self.theme = "ansi-dark"
        self.controller = Controller(SavesFolder(saves), self, pace)
        self.commands = Commands(self.controller)
        self.input = InputQueue(self, self._deliver)
        self._opening = opening

    def get_default_screen(self) -> GameScreen:
        self.game_screen = GameScreen(self.controller, self.commands)
        return self.game_screen

    def on_mount(self) -> None:
        if self._opening:
            self._opening(self.controller)
        self.controller.changed()

    def on_ready(self) -> None:
        self.run_worker(self.input.run())

    async def on_unmount(self) -> None:
        await self.controller.close()

    async def on_event(self, event: events.Event) -> None:
        if not self.input.hold(event):
            await super().on_event(event)

    def get_system_commands(self, screen: Screen[Any]) -> Iterable[SystemCommand]:
        for action in ACTIONS.values():
            if screen is self.game_screen and not action.needs_argument:
                yield SystemCommand(
                    action.word, action.help, partial(self.commands.run, action.word)
                )

    async def _deliver(self, event: events.Event) -> None:
        if isinstance(event, events.Key):
            key = keys.key_of(event)
            if key == "ctrl+c":
                return self._interrupt()
            if self.screen is self.game_screen and self.game_screen.take_key(key):
                return None
        if isinstance(event, events.Paste):
            if self.screen is self.game_screen and not self.game_screen.is_typing:
                return self.controller.open_paste(event.text)
            event.text = one_line(event.text[:LONGEST_PASTE_IN_A_FIELD])
        return await super().on_event(event)

    def _interrupt(self) -> None:
        """Quit as q does, from anywhere. A dialog may be the question of whether to."""
        self.commands.run("quit") if len(self.screen_stack) < 3 else self.leave()

    def _ask(self, dialog: Dialog[T], then: Callable[[T], object]) -> None:
        def on_answer(answer: T | None) -> None:
            if answer is not None:
                with self.controller.acting():
                    then(answer)

        self.push_screen(dialog, on_answer)

    # The controller's Frontend.

    def show(self) -> None:
        if self.game_screen.is_mounted:
            self.game_screen.show()

    def confirm(self, question: str, on_yes: Callable[[], None]) -> None:
        dialog = Choose(question, {"y": "Yes", "n": "No"})
        self._ask(dialog, lambda key: on_yes() if key == "y" else None)

    def ask_new_game(self) -> None:
        self._ask(
            NewGameDialog(self.controller.game, self.controller.level), self.controller.install
        )

    def ask_save_name(self) -> None:
        folder, tab = self.controller.folder, self.controller.tab
        is_own = tab.file is not None and tab.file.parent == folder.path
        name = tab.file.name if tab.file and is_own else folder.unused_name(tab.game)
        note = f"In {folder.path.name}/. End the name in .pgn or .json to choose the format."
        check = partial(folder.path_for, game=tab.game)
        self._ask(Prompt("Save as", name, note, check), self.commands.save)

    def ask_file(self) -> None:
        self._ask(OpenDialog(self.controller.folder), self.controller.open)

    def ask_game_in(self, file: GameFile) -> None:
        self._ask(GamePicker(file), self.controller.open)

    def ask_comment(self) -> None:
        from tui.dialogs.comment import CommentDialog  # Its text area is slow to import.

        game = self.controller.game
        move = notes.commented(game)  # The computer may move on while the dialog is open.
        subject = game.numbered(move) if isinstance(move, MoveCommand) else "the game"
        dialog = CommentDialog(f"Comment on {subject}", notes.words_of(move.comment))
        self._ask(dialog, partial(self.commands.set_comment, command=move))

    def offer_copy(self, game: str, position: str) -> None:
        self.push_screen(CopyDialog(game, position))

    def show_help(self) -> None:
        self.push_screen(HelpDialog())

    def flip_board(self) -> None:
        self.game_screen.face.is_flipped ^= True

    def leave(self) -> None:
        self.exit()
