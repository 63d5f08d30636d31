"""The keys that act at once on the game screen, while the move line is empty."""

from typing import Protocol

from tui.control.controller import Controller
from tui.control.view.state import ViewState
from tui.screen.game_pane import GamePane
from tui.screen.move_line import MoveLine
from tui.settings import keys

_STEPS = {"left": "back", "right": "next", "up": "variation back", "down": "variation"}


class KeyTarget(Protocol):
    """What the keys need from the game screen."""

    view: ViewState
    move_line: MoveLine

    @property
    def pane(self) -> GamePane: ...

    def select(self) -> None: ...

    def escape(self) -> None: ...

    def play_without_cursor(self, move: str) -> None: ...


class BoardKeys:
    """Gives a key its job. What a key means never depends on how soon it comes."""

    def __init__(self, screen: KeyTarget, controller: Controller) -> None:
        self._screen = screen
        self._controller = controller

    def take(self, key: str) -> bool:
        """Act on a key at once, unless it is for the move line. Returns whether it did."""
        screen, view, line = self._screen, self._screen.view, self._screen.move_line
        job, presenter = view.keymap.job_of(key), screen.pane.presenter
        if key == "escape":
            screen.escape()
        elif key == "ctrl+p":
            self._controller.offer_palette()
        elif line.wants(key) and not (key == "f1" and job == "help"):
            return False
        elif job:
            line.drop_if_refused()
            self._do(job)
        elif key == "delete" and "-" in view.square_prefixes:
            self._controller.run(f"-{presenter.cursor.name}")
        elif move := presenter.move_for_key(key):
            line.drop_if_refused()
            screen.play_without_cursor(move)
        else:
            return False
        return True

    def _do(self, job: str) -> None:
        screen, view = self._screen, self._screen.view
        if job in keys.TAB_STEPS:
            names = [tab.name for tab in view.tabs]
            place = names.index(view.board.game_type.name) + keys.TAB_STEPS[job]
            self._controller.run(f"game {names[place % len(names)]}")
        elif job in keys.CURSOR_STEPS:
            self._move_cursor_or_step(job)
        elif job == keys.SELECT:
            screen.select()
        elif job == keys.TYPE:
            screen.move_line.hold_keys()
        else:
            self._controller.run(job.replace("-", " "))

    def _move_cursor_or_step(self, arrow: str) -> None:
        screen, presenter = self._screen, self._screen.pane.presenter
        if presenter.arrows_step:
            presenter.put_cursor_away_if_stepping()
            self._controller.run(_STEPS[arrow])
        else:
            presenter.is_cursor_out = True
            screen.pane.move_cursor(*keys.CURSOR_STEPS[arrow])
