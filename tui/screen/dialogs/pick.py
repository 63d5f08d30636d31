"""A list that filters as you type, beside a preview of the chosen game."""

import asyncio
import time
from collections.abc import Callable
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
        self.pick = pick

    @property
    def page_length(self) -> int:
        return max(self.size.height // (2 if self.pick.has_previews else 1), 1)

    def draw(self, width: int, height: int) -> list[Line]:
        pick, lines = self.pick, list[Line]()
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
        Binding("f2", "rename"),
        Binding("ctrl+s", "export"),
        Binding("delete", "remove", priority=True),
    ]

    def __init__(self, pick: Pick, theme: Theme, export: Callable[[Pick], None]) -> None:
        super().__init__(pick.title, _guide_for(pick))
        self.set_class(pick.is_small, "small")
        self._pick = pick
        self._board_theme = theme
        self._export = export
        self._first_pick = pick  # A typed path shows another list for a while.
        self._filter = field(pick.typed, pick.placeholder)
        self._filter.select_on_focus = not pick.can_tidy  # Or Delete would be for the filter.
        self._filter.suggester = FunctionSuggester(lambda typed: self._pick.suggest(typed))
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

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """Leave Delete to the filter for as long as that has something to delete."""
        typed = self._filter
        is_for_filter = not (typed.cursor_at_end and typed.selection.is_empty)
        if action == "remove" and is_for_filter:
            return False
        return self._pick.can_tidy or action not in ("remove", "rename")

    def action_rename(self) -> None:
        self.submit(self._pick.rename)

    def action_export(self) -> None:
        if self._pick.can_export:
            self.finish(partial(self._export, self._pick))

    def action_remove(self) -> None:
        try:
            self._pick.remove()
        except USER_ERRORS as error:
            self.complain(str(error))
        else:
            self._show()

    def action_step(self, rows: int) -> None:
        self._pick.place = max(0, min(self._pick.place + rows, self._pick.count - 1))
        self._pick.news = ""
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
        typed = event.value.strip()
        if (pick := self._first_pick.list_for(typed)) is not self._pick:
            self._pick = self._rows.pick = pick
            self.guide_with(_guide_for(pick))
        self._pick.narrow(typed)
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
            self._first_pick = self._pick
            if not self._pick.news:  # It has gone to another folder.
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
        self.complain(self._pick.news or fault or self._pick.complaint)
        self.query_one(".complaint").set_class(bool(self._pick.news), "news")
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


def _guide_for(pick: Pick) -> str:
    guide = f"Enter {pick.verb}, Esc cancels"
    if pick.can_export:
        guide = f"Ctrl+S exports, {guide}"
    if pick.can_tidy:
        return f"F2 renames, Delete removes, {guide}"
    return guide if pick.is_small else f"Arrows choose, {guide}"


def _spread(left: str, right: str, width: int) -> str:
    """Return a row with a text at each end. The left one is cut short to make room."""
    right = f" {right[:16]} " if right else ""
    return fitted(left, width - len(right)) + right
