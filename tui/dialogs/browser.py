"""A list that filters as you type, beside a preview of the chosen game."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import partial
from typing import ClassVar, NamedTuple

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.widgets import Input

from engines.game import AnyGame
from engines.storage.errors import StorageError
from engines.storage.gamefile import GameFile
from engines.storage.source import Entry
from tui import look
from tui.boards import face_of
from tui.boards.view import BoardView
from tui.dialogs.base import Dialog, T
from tui.fields import field, label
from tui.lines import Line, Lines, fitted, text

LONGEST_PREVIEW = 100_000  # Characters. Reading more would hold up the keys.


class Row(NamedTuple):
    title: str
    corner: str = ""
    detail: str = ""
    detail_corner: str = ""


class _Rows(Lines):
    """Asks only for the rows that are in view."""

    def __init__(self, browser: "Browser[T]") -> None:
        super().__init__()
        self._browser = browser

    @property
    def page(self) -> int:
        return max(self.size.height // 2, 1)

    def draw(self, width: int, height: int) -> list[Line]:
        browser, lines = self._browser, list[Line]()
        first = browser.place - browser.place % self.page
        for place in range(first, min(first + self.page, len(browser.shown))):
            row, is_chosen = browser.row(browser.shown[place]), place == browser.place
            title = _spread(f"{'>' if is_chosen else ' '} {row.title}", row.corner, width)
            detail = _spread(f"  {row.detail}", row.detail_corner, width)
            for y in (len(lines), len(lines) + 1):
                self.link(0, y, width, partial(browser.on_row_clicked, place))
            lines.append([text(title, look.CHOSEN if is_chosen else look.PLAIN)])
            lines.append([text(detail, look.FAINT)])
        return lines or [[text("  Nothing here.", look.FAINT)]]

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self._browser.action_step(-1)

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self._browser.action_step(1)


class Browser(Dialog[T]):
    """Subclasses number their items, and list in `shown` those that pass the filter."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "step(-1)"),
        Binding("down", "step(1)"),
        Binding("pageup", "page(-1)"),
        Binding("pagedown", "page(1)"),
    ]
    guide = "Arrows choose, Enter opens, Esc cancels"
    prompt = "Type to filter"

    def __init__(self, board_look: look.Look) -> None:
        super().__init__()
        self._look = board_look
        self.shown: Sequence[int] = ()
        self.place = 0
        self._rows = _Rows(self)
        self._preview = BoardView()

    @abstractmethod
    def row(self, item: int) -> Row: ...

    @abstractmethod
    def game_at(self, item: int) -> tuple[GameFile, Entry] | None:
        """What to preview."""

    @abstractmethod
    def narrow(self, typed: str) -> None:
        """Set `shown` and `place` for a new filter."""

    @abstractmethod
    def choose(self, item: int | None, typed: str) -> None: ...

    def contents(self) -> ComposeResult:
        yield field(placeholder=self.prompt)
        with Horizontal():
            yield self._rows
            yield self._preview
        yield label(classes="complaint")

    @property
    def item(self) -> int | None:
        return self.shown[self.place] if self.place < len(self.shown) else None

    def show_rows(self) -> None:
        self._rows.redraw()

    def show_choice(self) -> None:
        self.show_rows()
        self.complain("")
        try:
            game = self._previewed()
        except StorageError as error:
            game = error.partial
            self.complain(str(error))
        self._preview.show(face_of(game, self._look) if game else None)

    def action_step(self, rows: int) -> None:
        self.place = max(0, min(self.place + rows, len(self.shown) - 1))
        self.show_choice()

    def action_page(self, pages: int) -> None:
        self.action_step(pages * self._rows.page)

    def on_input_changed(self, event: Input.Changed) -> None:
        self.narrow(event.value.strip())
        self.show_choice()

    def on_input_submitted(self) -> None:
        try:
            self.choose(self.item, self.query_one(Input).value.strip())
        except StorageError as error:
            self.complain(str(error))

    def on_row_clicked(self, place: int) -> None:
        if place == self.place:
            return self.on_input_submitted()
        return self.action_step(place - self.place)

    def _previewed(self) -> AnyGame | None:
        if self.item is None or not (found := self.game_at(self.item)):
            return None
        file, entry = found
        return file.load(entry) if len(entry.raw) <= LONGEST_PREVIEW else None


def _spread(left: str, right: str, width: int) -> str:
    right = f" {right[:12]} " if right else ""
    return fitted(left, width - len(right)) + right
