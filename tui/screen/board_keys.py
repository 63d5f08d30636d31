"""What each key does on the game screen."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from tui.control.controller import Controller
from tui.control.view_state import ViewState
from tui.screen import editor_keys
from tui.screen.game_pane import GamePane
from tui.screen.move_spotter import Keystroke, may_begin_move
from tui.settings import keys

_STEPS = {"left": "back", "right": "next", "up": "variation back", "down": "variation"}
_ALSO_WHILE_TYPING = ("tab", "shift+tab", "ctrl+s", "f1", "pageup", "pagedown")


class KeyTarget(Protocol):
    """What the keys need from the game screen."""

    view: ViewState

    @property
    def pane(self) -> GamePane: ...

    @property
    def is_typing(self) -> bool: ...

    def open_move_line(self, begun: str = "") -> None: ...

    def close_dialog(self) -> None: ...

    def select(self) -> None: ...

    def escape(self) -> None: ...


class BoardKeys:
    """Gives each key its job, and withdraws that if the next key shows that it began a move."""

    def __init__(self, screen: KeyTarget, controller: Controller) -> None:
        self._screen = screen
        self._controller = controller
        self._last: Keystroke | None = None

    def take_second_key(self, key: str, time: float) -> bool:
        """Take a key if it goes on with a move, even over a dialog. Returns whether it did."""
        last, self._last = self._last, None
        if not (last and last.is_just_before(time)):
            return False
        if last.begins_move_with(key):
            self._screen.close_dialog()
            last.withdraw()
            self._screen.open_move_line(last.key + key)
            return True
        # A digit is a whole move already, so an Enter that ends it must not make another.
        return key == "enter" and last.key.isdigit() and not last.view.keymap.job_of(last.key)

    def take(self, key: str, time: float) -> bool:
        """Act on a key at once, unless it is for the move line. Returns whether it did."""
        screen, view = self._screen, self._screen.view
        job = view.keymap.job_of(key)
        if key == "escape":
            screen.escape()
        elif key == "ctrl+p":
            self._controller.offer_palette()
        elif screen.is_typing and not (key in _ALSO_WHILE_TYPING and self._suits_typing(job)):
            return False
        elif line := editor_keys.line_for(key, view, screen.pane.presenter.cursor):
            withdraw = self._tentatively(partial(self._controller.run, line))
            self._last = Keystroke(key, time, view, withdraw)
        elif job == keys.TYPE:
            screen.open_move_line()
        elif job:
            self._last = Keystroke(key, time, view, self._tentatively(partial(self._do, job)))
        elif move := screen.pane.presenter.move_for_key(key):
            self._controller.run(move)
            self._last = Keystroke(key, time, view, lambda: None)
        elif may_begin_move(key, view):
            screen.open_move_line(key)
        else:
            advice = view.keymap.how_to("help")
            self._controller.refuse(f"{keys.key_name(key)} does nothing here. {advice} for help.")
        return True

    def _suits_typing(self, job: str) -> bool:
        return job in (*keys.TAB_STEPS, "save", "help", "games-next", "games-previous")

    def _tentatively(self, do_job: Callable[[], None]) -> Callable[[], None]:
        pane = self._screen.pane
        presenter, cursor = pane.presenter, pane.presenter.cursor
        withdraw_job = self._controller.tentatively(do_job)

        def withdraw() -> None:
            presenter.cursor = cursor
            withdraw_job()

        return withdraw

    def _do(self, job: str) -> None:
        screen, controller, view = self._screen, self._controller, self._screen.view
        if job in keys.TAB_STEPS:
            names = [tab.name for tab in view.tabs]
            place = names.index(view.board.game_type.name) + keys.TAB_STEPS[job]
            controller.run(f"game {names[place % len(names)]}")
        elif job in keys.CURSOR_STEPS and view.board.shows_cursor:
            screen.pane.move_cursor(*keys.CURSOR_STEPS[job])
        elif job in keys.CURSOR_STEPS:
            controller.step(_STEPS[job])
        elif job == keys.SELECT and view.is_stepping:
            controller.cancel()
        elif job == keys.SELECT:
            screen.select()
        else:
            controller.run(job.replace("-", " "))
