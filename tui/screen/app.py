"""The full-screen app: the frontend that answers the controller with a screen and dialogs."""

import gc
from functools import partial
from typing import TYPE_CHECKING, Any, cast

from textual import events
from textual.app import App
from textual.driver import Driver
from textual.reactive import Reactive
from textual.screen import Screen

from engines.core.text import one_line
from tui.control.app import dialog_drafts
from tui.control.controller import Controller, FirstAction
from tui.control.profile import Profile
from tui.control.prompts import Answer, Prompt
from tui.control.services.timers import TimeSource
from tui.control.view.state import ViewState
from tui.screen.game_screen import GameScreen
from tui.screen.input_queue import InputQueue
from tui.terminal import signals
from tui.terminal.capabilities import Capabilities
from tui.terminal.driver import TerminalDriver

if TYPE_CHECKING:
    from tui.screen.dialogs.base import Dialog

PACE = 0.3  # The least time in seconds that the computer takes over a move.
MAX_FIELD_PASTE_LENGTH = 20_000


class ParlourApp(App[None]):
    """Routes input in order, shows each `ViewState`, and opens a dialog for each prompt."""

    has_arrow_keys = True

    TITLE = "Parlour"
    CSS_PATH = "app.tcss"
    ALLOW_SELECT = False
    ENABLE_COMMAND_PALETTE = False  # It searches in the background, and would miss a quick Enter.
    theme: Reactive[str] = Reactive("ansi-dark")

    def __init__(
        self,
        profile: Profile,
        capabilities: Capabilities,
        first_action: FirstAction | None = None,
        pace: float = PACE,
        time: TimeSource | None = None,
    ) -> None:
        super().__init__(cast(type[Driver], self._make_driver), ansi_color=True)
        self.animation_level = "none"  # Of Textual's own, such as smooth scrolling.
        self.controller = Controller(profile, self, pace, time or TimeSource())
        self.input = InputQueue(self, self._deliver)
        self._capabilities = capabilities
        self._first_action = first_action
        self._unanswered: dict[Dialog, Prompt] = {}

    def get_default_screen(self) -> GameScreen:
        self.game_screen = GameScreen(self.controller, self._capabilities)
        return self.game_screen

    def on_mount(self) -> None:
        if not self.is_headless:
            signals.on_fault(lambda fault: self.call_later(_raise, fault))
        self.controller.begin(self._first_action)

    def on_ready(self) -> None:
        self.run_worker(self.input.run())
        if not gc.isenabled():
            gc.freeze()  # What stays for good is not searched between a key and its frame.
            gc.enable()

    async def on_unmount(self) -> None:
        for dialog, prompt in self._unanswered.items():
            if dialog.is_edited:
                entries = dialog.first_entries, dialog.entries()
                dialog_drafts.keep(self.controller.workspace, prompt, *entries)
        await self.controller.close()

    async def on_event(self, event: events.Event) -> None:
        if not self.input.hold(event):
            await super().on_event(event)

    # The controller's Frontend.

    def show(self, view: ViewState) -> None:
        self.game_screen.show(view)

    def ask(self, prompt: Prompt) -> None:
        from tui.screen.dialogs import dialog_for  # The first screen comes sooner without them.

        prompt = dialog_drafts.resumed(self.controller.workspace, prompt)
        settings = self.game_screen.view.settings
        dialog = dialog_for(prompt, settings, self._capabilities, self.controller.export_list)
        self._unanswered[dialog] = prompt
        self.push_screen(dialog, partial(self._on_answer, dialog))

    def ring(self) -> None:
        self.bell()

    def leave(self) -> None:
        self.exit()

    def _on_answer(self, dialog: "Dialog", answer: Answer | None) -> None:
        dialog_drafts.forget(self.controller.workspace, self._unanswered.pop(dialog))
        if answer:
            self.controller.perform(answer)
        else:
            self.controller.changed()  # A list keeps its filter, which the explorer heeds.

    def _make_driver(self, app: App[None], **options: Any) -> Driver:
        return TerminalDriver(
            app, capabilities=self._capabilities, backlog=self.input.backlog, **options
        )

    async def _deliver(self, event: events.Event) -> None:
        if isinstance(event, events.Key) and _ends_reading(event, self.screen):
            await self.screen.dismiss(None)
        is_on_board = self.screen is self.game_screen
        if isinstance(event, events.Key) and self._take_key(event):
            return
        if isinstance(event, events.Paste):
            if not self.controller.takes_paste(event.text):
                return
            if is_on_board and not self.game_screen.move_line.is_in_use:
                self.controller.open_paste(event.text)
                return
            event.text = one_line(event.text[:MAX_FIELD_PASTE_LENGTH])
        await super().on_event(event)

    def _take_key(self, event: events.Key) -> bool:
        """Act on a key, unless it is for the widget with the focus. Returns whether it did."""
        is_visible = event.is_printable and not str(event.character).isspace()
        key = str(event.character) if is_visible else event.key
        if key in ("ctrl+c", "ctrl+q"):
            self._interrupt()
        elif key == "ctrl+z":
            self.action_suspend_process()
        else:
            return self.screen is self.game_screen and self.game_screen.keys.take(key)
        return True

    def _interrupt(self) -> None:
        """Quit, from anywhere. With two dialogs open, do not ask again."""
        open_dialogs = len(self.screen_stack) - 1
        if open_dialogs < 2:
            self.controller.run("quit")
        else:
            self.leave()


def _ends_reading(event: events.Key, screen: Screen[Any]) -> bool:
    """Whether a key begins a line over a page, which then makes way for the move line."""
    character = event.character or ""
    return (character.isalnum() or character == "/") and screen.has_class("to-read")


def _raise(fault: BaseException) -> None:
    raise fault
