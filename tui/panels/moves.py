"""The move list: the line being looked at in two columns, and its alternatives beneath.

Only the moves near the current one are visited, so a long game costs no more than a short one.
"""

from collections.abc import Iterator
from functools import partial
from itertools import groupby, islice
from typing import Any, NamedTuple

from rich.segment import Segment
from textual import events

from engines.game import AnyGame
from engines.history import Command, EndCommand, MoveCommand
from tui import look
from tui.control import notes
from tui.lines import Line, fitted, rule, text, width_of, wrapped
from tui.panels.base import Panel

COLUMN = 11


class _Item(NamedTuple):
    segment: Segment
    command: Command[Any] | None = None


class MoveList(Panel):
    def draw(self, width: int, height: int) -> list[Line]:
        game = self.controller.game
        history = game.history
        behind = list(islice(history.current.lineage(), 2 * height + 2))
        near = [*reversed(behind), *islice(history.ahead(), 2 * height)]
        if self.controller.tab.retried:  # What lies ahead would give the answer away.
            near = behind[::-1]
        rows = list(_rows(game, [step for step in near if step.parent], width))
        here = next((y for y, row in enumerate(rows) if _holds(row, history.current)), 0)
        comment = _comment(game, width, height // 2, self.preferences.keymap.label("comment"))
        room = height - 1 - len(comment)
        above = max(min(2 * room // 3, room - 2), 0)  # The row below may hold a better line.
        top = max(0, min(here - above, len(rows) - room))
        title = "Variation" if history.branch() else "Moves"
        lines = [rule(title, width)]
        for row in rows[top : top + room]:
            lines.append(self._linked(row, len(lines)))
        return lines + [[]] * (1 + room - len(lines)) + comment

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self.post_message(self.Asked("back"))

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self.post_message(self.Asked("next"))

    def _linked(self, row: list[_Item], y: int) -> Line:
        line: Line = []
        for segment, command in row:
            if command:
                self.link(width_of(line), y, segment.cell_length, partial(self._go_to, command))
            line.append(segment)
        return line

    def _go_to(self, command: Command[Any]) -> None:
        with self.controller.acting():
            self.controller.game.history.go_to(command)


def _comment(game: AnyGame, width: int, height: int, key: str) -> list[Line]:
    if height < 2 or not (words := notes.told(game)):
        return []
    rows = wrapped(words, width, height - 1)
    title = f"Comment ({key} for all)" if key and rows[-1].endswith("…") else "Comment"
    return [rule(title, width), *([text(row)] for row in rows)]


def _rows(game: AnyGame, line: list[Command[Any]], width: int) -> Iterator[list[_Item]]:
    for number, group in groupby(line, key=lambda step: _number(game, step).rstrip(".")):
        steps = list(group)
        row = [_Item(text(f"{number:>3}. ", look.FAINT))]
        if _number(game, steps[0]).endswith("..."):
            row.append(_Item(text(" ...".ljust(COLUMN), look.FAINT)))
        for step in steps:
            is_current = step is game.history.current
            label = f"[{_label(step)}]" if is_current else f" {_label(step)} "
            row.append(_Item(text(label, look.CHOSEN if is_current else look.PLAIN), step))
            row.append(_Item(text(" " * (COLUMN - len(label)))))
        yield row
        for step in steps:
            for other in step.siblings:
                if other is not step:
                    yield _variation(game, other, width)


def _variation(game: AnyGame, first: Command[Any], width: int) -> list[_Item]:
    """As much of another line as fits on one row."""
    moves = " ".join(map(_label, (first, *islice(first.continuation(), width // 2))))
    shown = fitted(f"{_number(game, first)} {moves}", width - 7).rstrip()
    return [_Item(text("     ")), _Item(text(f"({shown})", look.FAINT), first)]


def _number(game: AnyGame, command: Command[Any]) -> str:
    return game.number_after(command.parent or command)


def _label(command: Command[Any]) -> str:
    if isinstance(command, EndCommand):
        return command.outcome.result
    assert isinstance(command, MoveCommand)
    return command.notation + notes.signs(command)


def _holds(row: list[_Item], command: Command[Any]) -> bool:
    return any(item.command is command for item in row)
