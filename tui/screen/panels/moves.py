"""The move list."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from rich.segment import Segment
from textual import events
from textual.message import Message

from engines.core.board import Side
from tui.control.view.state import ListedMove, ViewState
from tui.screen.lines import Line, fitted, rule, text, width_of, wrapped
from tui.screen.panels.base import Panel
from tui.screen.text_styles import CHOSEN, FAINT, PLAIN

COLUMN_WIDTH = 11
LEAST_ROWS = 6  # The title, and five rows of moves.
LEAST_COMMENT_ROWS = 2
_MOST_COMMENT_ROWS = 16


class _Item(NamedTuple):
    segment: Segment
    position: object = None  # Where a click on it leads.


class MoveList(Panel):
    """Shows the line being looked at in two columns, with its alternatives and any comment."""

    class Chosen(Message):
        """A move has been clicked."""

        def __init__(self, position: object) -> None:
            super().__init__()
            self.position = position

    def lines_for(self, view: ViewState, width: int, height: int) -> list[Line]:
        listed, current = view.move_list, view.board.position
        at = next((at for at, move in enumerate(listed.moves) if move.position is current), 0)
        rows = list(_rows(listed.moves[max(at - 2 * height - 1, 0) : at + 2 * height], view, width))
        here = next((y for y, row in enumerate(rows) if _holds(row, current)), 0)
        comment = _comment(view, width, height - LEAST_ROWS)
        room = height - 1 - len(comment)
        above = max(min(2 * room // 3, room - 2), 0)  # The row below may hold a better line.
        top = max(0, min(here - above, len(rows) - room))
        lines = [rule("Variation" if listed.is_in_variation else "Moves", width)]
        for row in rows[top : top + room]:
            lines.append(self._linked(row, len(lines)))
        return lines + [[]] * (1 + room - len(lines)) + comment

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self.post_message(self.Asked("back"))

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self.post_message(self.Asked("next"))

    def _linked(self, row: list[_Item], y: int) -> Line:
        line: Line = []
        for segment, position in row:
            if position:
                self.link(width_of(line), y, segment.cell_length, partial(self._choose, position))
            line.append(segment)
        return line

    def _choose(self, position: object) -> None:
        self.post_message(self.Chosen(position))


def heights_for(view: ViewState, width: int) -> range:
    """Return the heights at which the list shows more and more of the comment."""
    return range(LEAST_ROWS, LEAST_ROWS + len(_comment(view, width, _MOST_COMMENT_ROWS)) + 1)


def _comment(view: ViewState, width: int, height: int) -> list[Line]:
    if height < LEAST_COMMENT_ROWS or not (words := view.move_list.comment):
        return []
    room = min(height, _MOST_COMMENT_ROWS) - 1
    is_cut = len(wrapped(words, width, room + 1)) > room
    title = f"{view.keymap.how_to('comment')} for all" if is_cut else "Comment"
    return [rule(title, width), *([text(row)] for row in wrapped(words, width, room))]


def _rows(line: tuple[ListedMove, ...], view: ViewState, width: int) -> Iterator[list[_Item]]:
    numbers_both = view.board.game_type.notation.counts_single_moves
    digits, column = (2, COLUMN_WIDTH - 1) if numbers_both else (3, COLUMN_WIDTH)

    def number(move: ListedMove) -> _Item:
        figures = move.number.rstrip(".")
        return _Item(text(f"{figures and f'{figures}.':>{digits + 1}} ", FAINT))

    for moves in _pairs(line):
        row = []
        if moves[0].side is Side.SECOND:
            row.append(_Item(text(" " * (digits + 2))) if numbers_both else number(moves[0]))
            row.append(_Item(text(" ...".ljust(column), FAINT)))
        for move in moves:
            if numbers_both or move.side is Side.FIRST:
                row.append(number(move))
            is_current = move.position is view.board.position
            label = f"[{move.label}]" if is_current else f" {move.label} "
            row.append(_Item(text(label, CHOSEN if is_current else PLAIN), move.position))
            row.append(_Item(text(" " * (column - len(label)))))
        yield row
        for other in (other for move in moves for other in move.alternatives):
            shown = fitted(f"{other.number} {other.label}".lstrip(), width - 7).rstrip()
            yield [_Item(text("     ")), _Item(text(f"({shown})", FAINT), other.position)]


def _pairs(line: tuple[ListedMove, ...]) -> list[list[ListedMove]]:
    """Return the moves of each row: the first side's, and then the second's."""
    pairs: list[list[ListedMove]] = []
    for move in line:
        if move.side is Side.FIRST or not pairs:
            pairs.append([])
        pairs[-1].append(move)
    return pairs


def _holds(row: list[_Item], position: object) -> bool:
    return any(item.position is position for item in row)
