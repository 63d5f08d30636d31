"""A list that filters as you type, beside a preview of the chosen game."""

import asyncio
import time
from functools import partial
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.message import Message
from textual.widgets import Input

from tui.control.prompts import USER_ERRORS, Pick
from tui.screen.boards import presenter_for
from tui.screen.boards.view import BoardView
from tui.screen.dialogs.base import Dialog
from tui.screen.fields import FunctionSuggester, field, label
from tui.screen.lines import Line, Lines, fitted, text
from tui.screen.text_styles import CHOSEN, FAINT, PLAIN
from tui.screen.theme import Theme

_REST, _REDRAW_INTERVAL = 0.002, 0.25  # Seconds, while loading. Keys are answered in the rests.
_TIME_TO_PAINT = 0.04  # Before loading goes on after a key.
_ROWS_AROUND_THE_LIST = 4


class PickRows(Lines):
    """Draws only the rows in view. An `OptionList` would need all 50,000 of a large file."""

    class Clicked(Message):
        """A row has been clicked."""

        def __init__(self, place: int) -> None:
            super().__init__()
            self.place = place

    def __init__(self, pick: Pick) -> None:
        super().__init__()
        self._pick = pick

    @property
    def page_length(self) -> int:
        return max(self.size.height // (2 if self._pick.has_previews else 1), 1)

    def draw(self, width: int, height: int) -> list[Line]:
        pick, lines = self._pick, list[Line]()
        first = pick.place - pick.place % self.page_length
        for place in range(first, min(first + self.page_length, pick.count)):
            row, is_chosen = pick.row(place), place == pick.place
            title = f"{'>' if is_chosen else ' '} {row.title}"
            style = CHOSEN if is_chosen else PLAIN
            if pick.has_previews:
                detail = _spread(f"  {row.detail}", row.detail_corner, width)
                drawn = [[text(_spread(title, row.corner, width), style)], [text(detail, FAINT)]]
            else:
                drawn = [[text(_spread(f"{title:<14}{row.detail}", row.corner, width), style)]]
            for line in drawn:
                self.link(0, len(lines), width, partial(self._click, place))
                lines.append(line)
        return lines or [[text("  Nothing here.", FAINT)]]

    def _click(self, place: int) -> None:
        self.post_message(self.Clicked(place))


class PickDialog(Dialog):
    """Shows a `Pick`, and lets it load between keys."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "step(-1)"),
        Binding("down", "step(1)"),
        Binding("tab", "complete"),
        Binding("pageup", "page(-1)"),
        Binding("pagedown", "page(1)"),
    ]

    def __init__(self, pick: Pick, theme: Theme) -> None:
        guide = f"Enter {pick.verb}, Esc cancels"
        super().__init__(pick.title, guide if pick.is_small else f"Arrows choose, {guide}")
        self.set_class(pick.is_small, "small")
        self._pick, self._board_theme = pick, theme
        self._filter = field(pick.typed, pick.placeholder)
        self._filter.suggester = FunctionSuggester(pick.suggest)
        self._rows, self._preview = PickRows(pick), BoardView()
        self.set_class(not pick.has_previews, "narrow")
        if not pick.has_previews:
            self._frame.styles.height = pick.count + _ROWS_AROUND_THE_LIST

    def contents(self) -> ComposeResult:
        yield self._filter
        yield Horizontal(self._rows, self._preview)
        yield label(classes="complaint")

    def on_mount(self) -> None:
        self._show_and_load()

    def action_step(self, rows: int) -> None:
        self._pick.place = max(0, min(self._pick.place + rows, self._pick.count - 1))
        self._show()

    def action_page(self, pages: int) -> None:
        self.action_step(pages * self._rows.page_length)

    def action_complete(self) -> None:
        self._filter.value = self._pick.suggest(self._filter.value) or self._filter.value
        self._filter.action_end()

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self.action_step(-1)

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self.action_step(1)

    def on_input_changed(self, event: Input.Changed) -> None:
        self._pick.narrow(event.value.strip())
        self._show_and_load()

    def on_input_submitted(self) -> None:
        try:
            answer = self._pick.choose(self._filter.value.strip())
        except USER_ERRORS as error:
            self.complain(str(error))
            return
        if answer:
            self.finish(answer)
        else:
            self._filter.clear()
            self._show()

    def on_pick_rows_clicked(self, event: PickRows.Clicked) -> None:
        if event.place == self._pick.place:
            self.on_input_submitted()
        else:
            self.action_step(event.place - self._pick.place)

    def _show(self) -> None:
        board, fault = self._pick.preview()
        self.retitle(self._pick.title)
        self.complain(fault or self._pick.complaint)
        self._rows.redraw()
        self._preview.show(presenter_for(board, self._board_theme) if board else None)

    def _show_and_load(self) -> None:
        self._show()
        if self._pick.is_loading:
            self.run_worker(self._load, exclusive=True)  # type: ignore[arg-type]

    async def _load(self) -> None:
        pick, shown_at = self._pick, time.monotonic()
        await asyncio.sleep(_TIME_TO_PAINT)
        while pick.is_loading:
            await asyncio.sleep(_REST)
            if self not in self.app.screen_stack:  # Its widgets go before its worker is stopped.
                return
            was_empty = not pick.count
            pick.load_more()
            is_due = time.monotonic() > shown_at + _REDRAW_INTERVAL
            if is_due or not pick.is_loading or (was_empty and pick.count):
                self._show()
                shown_at = time.monotonic()


def _spread(left: str, right: str, width: int) -> str:
    right = f" {right[:12]} " if right else ""
    return fitted(left, width - len(right)) + right
