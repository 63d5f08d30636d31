"""The full-screen app: the frontend that answers the controller with screens and dialogs.

Each dialog is imported when it is first opened, so that the first screen comes sooner.
"""

import gc
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, TypeVar, cast

from textual import events
from textual.app import App
from textual.driver import Driver
from textual.reactive import Reactive
from textual.screen import Screen

from engines.game import AnyGame
from engines.history import MoveCommand
from engines.storage.folder import SavesFolder
from engines.storage.gamefile import GameFile
from engines.text import one_line
from tui.control import notes, words
from tui.control.commands import Commands
from tui.control.controller import Controller, FirstAction
from tui.control.frontend import Answer
from tui.control.timekeeper import TimeSource
from tui.game_screen import GameScreen
from tui.lines import Paint
from tui.ordering import InputQueue
from tui.settings.preferences import Preferences
from tui.settings.values import Settings
from tui.terminal import signals
from tui.terminal.driver import TerminalDriver

T = TypeVar("T")

PACE = 0.3  # Seconds.
LONGEST_PASTE_IN_A_FIELD = 20_000


class ParlourApp(App[None]):
    TITLE = "Parlour"
    CSS_PATH = "app.tcss"
    ALLOW_SELECT = False
    ENABLE_COMMAND_PALETTE = False
    theme: Reactive[str] = Reactive("ansi-dark")

    def __init__(
        self,
        saves: Path,
        preferences: Preferences,
        first_action: FirstAction | None = None,
        pace: float = PACE,
        time_source: TimeSource | None = None,
    ) -> None:
        super().__init__(cast(type[Driver], self._make_driver), ansi_color=True)
        self._paint: Paint | None = None
        self.preferences = preferences
        self.animation_level = "none"  # Of Textual's own, such as smooth scrolling.
        self.controller = Controller(SavesFolder(saves), self, pace, time_source or TimeSource())
        self.controller.opponent.outside_command = preferences.settings.engine
        self.controller.encoding = preferences.settings.encoding
        self.commands = Commands(self.controller)
        self.input = InputQueue(self, self._deliver)
        self._first_action = first_action

    def _make_driver(self, app: App[None], **options: Any) -> Driver:
        driver = TerminalDriver(app, abilities=self.preferences.abilities, **options)
        self._paint = driver.paint
        return driver

    def get_default_screen(self) -> GameScreen:
        self.game_screen = GameScreen(self.controller, self.commands, self.preferences, self._paint)
        return self.game_screen

    def on_mount(self) -> None:
        if not self.is_headless:
            signals.on_fault(lambda fault: self.call_later(_raise, fault))
        self.controller.begin(self._first_action)
        if warnings := self.preferences.warnings:
            more = f"({len(warnings) - 1} more in settings.)" if warnings[1:] else ""
            tab = self.controller.tab
            tab.notice = " ".join(filter(None, (warnings[0], more, tab.notice)))
        self.controller.changed()

    def on_ready(self) -> None:
        self.run_worker(self.input.run())
        if not gc.isenabled():
            gc.freeze()  # What stays for good is not searched between a key and its frame.
            gc.enable()

    async def on_unmount(self) -> None:
        await self.controller.close()

    async def on_event(self, event: events.Event) -> None:
        if not self.input.hold(event):
            await super().on_event(event)

    async def _deliver(self, event: events.Event) -> None:
        if isinstance(event, events.Key):
            key = ((event.is_printable and event.character) or "").strip() or event.key
            if key in ("ctrl+c", "ctrl+q"):
                return self._interrupt()
            if key == "ctrl+z":
                return self.action_suspend_process()
            if key == "ctrl+p" and self.screen is self.game_screen:
                return self._offer_palette()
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

    def _offer_palette(self) -> None:
        from tui.dialogs.palette import CommandPalette

        self.push_screen(
            CommandPalette(self.preferences), lambda word: self.commands.run(word) if word else None
        )

    def _ask(self, dialog: Screen[T], then: Callable[[T], object]) -> None:
        def on_answer(answer: T | None) -> None:
            if answer is not None:
                with self.controller.acting():
                    then(answer)

        self.push_screen(dialog, on_answer)

    # The controller's Frontend.

    def show(self) -> None:
        if self.game_screen.is_mounted:
            self.game_screen.show()

    def show_clocks(self) -> None:
        self.game_screen.show_clocks()

    def ring(self) -> None:
        self.bell()

    def confirm(self, question: str, on_yes: Answer, on_no: Answer | None = None) -> None:
        from tui.dialogs.ask import Choose

        dialog = Choose(question, {"y": "Yes", "n": "No"})
        self._ask(dialog, lambda key: on_yes() if key == "y" else on_no and on_no())

    def ask_new_game(self) -> None:
        from tui.dialogs.new_game import NewGameDialog

        def start(choice: AnyGame | str) -> None:
            self.commands.run(choice) if isinstance(choice, str) else self.commands.start(choice)

        self._ask(NewGameDialog(self.controller), start)

    def ask_save_name(self) -> None:
        from tui.dialogs.ask import Prompt

        folder, tab = self.controller.folder, self.controller.tab
        note = f"In {folder.path.name}/. End the name in .pgn or .json to choose the format."
        check = partial(folder.path_for, game=tab.game)
        save = partial(self.commands.save_as, game=tab.game)
        self._ask(Prompt("Save as", tab.name_to_offer(), note, check), save)

    def ask_file(self) -> None:
        from tui.dialogs.open_file import OpenDialog

        self._ask(
            OpenDialog(self.controller.folder, self.preferences.look, self.controller.encoding),
            self.controller.open,
        )

    def ask_game_in(self, file: GameFile) -> None:
        from tui.dialogs.pick_game import GamePicker

        self._ask(GamePicker(file, self.preferences.look), self.controller.open)

    def ask_comment(self) -> None:
        from tui.dialogs.comment import CommentDialog

        game = self.controller.game
        move = notes.commented(game)  # The computer may move on while the dialog is open.
        subject = game.numbered(move) if isinstance(move, MoveCommand) else "the game"
        dialog = CommentDialog(f"Comment on {subject}", notes.words_of(move.comment))
        self._ask(dialog, partial(self.commands.set_comment, command=move))

    def offer_copy(self, game: str, position: str) -> None:
        from tui.dialogs.copy import CopyDialog

        self.push_screen(CopyDialog(game, position))

    def ask_settings(self) -> None:
        from tui.dialogs.settings import SettingsDialog

        def adopt(settings: Settings) -> None:
            self.controller.opponent.outside_command = settings.engine
            self.controller.encoding = settings.encoding
            self.preferences.change(settings)

        self._ask(SettingsDialog(self.preferences), adopt)

    def show_board(self) -> None:
        game = self.controller.game
        diagram = words.diagram(game, is_flipped=self.game_screen.face.is_flipped)
        self.show_page("Board", f"{diagram}\n\n{game.legend}")

    def show_page(self, heading: str, text: str) -> None:
        from tui.dialogs.page import PageDialog

        self.push_screen(PageDialog(heading, text))

    def show_help(self) -> None:
        from tui.dialogs.help import HelpDialog

        self.push_screen(HelpDialog(self.preferences.keymap))

    def flip_board(self) -> None:
        self.game_screen.face.is_flipped ^= True

    def leave(self) -> None:
        self.exit()


def _raise(fault: BaseException) -> None:
    raise fault
