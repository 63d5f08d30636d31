"""Who is playing, whose turn it is, their clocks, and what each has taken."""

from typing import Any

from rich.cells import cell_len
from rich.segment import Segment

from engines.core.board import Side
from tui.control.view.state import PlayerState, ViewState
from tui.screen.boards.presenter import BoardPresenter
from tui.screen.lines import Line, fitted, text, width_of
from tui.screen.panels.base import Panel
from tui.screen.text_styles import ALARM, BAD, CHOSEN, FAINT, KEY, PLAIN, STRONG

LOW_ON_TIME = 10  # Seconds.
LEAST_ROWS, MOST_ROWS = 2, 4
_INDENT = 4
_LEAST_NAME_WIDTH = 8


class PlayersPanel(Panel):
    """Lists the players as they sit. Each has two rows, or one where rows are short."""

    presenter: BoardPresenter[Any]  # It draws the pieces.

    def lines_for(self, view: ViewState, width: int, height: int) -> list[Line]:
        lines: list[Line] = []
        has_two_rows = height >= MOST_ROWS
        for side in view.board.seating:
            player = view.players[side]
            left = self._badge(side, player)
            room = width - width_of(left) - 1
            right = [_activity(player)] if has_two_rows else _in_brief(player, room)
            title, left_over = _title(player, room - width_of(right))
            if has_two_rows and not player.activity:  # Its room goes to a long name.
                right = []
            room -= width_of(right)
            if player.level:
                self.link_to(0, len(lines), width - width_of(right), "level")
            style = STRONG if player.is_to_move else PLAIN
            lines.append([*left, text(f" {fitted(title, room)}", style), *right])
            if has_two_rows:
                lines.append(self._holdings(player, left_over, width))
        return lines

    def _badge(self, side: Side, player: PlayerState) -> Line:
        """Return a side's piece, with its score in a game that keeps one."""
        chip, score = self.presenter.chip([self.presenter.figure_of(side)]), player.holdings.score
        return [chip] if score is None else [chip, text(f" {score:>2} ", CHOSEN)]

    def _holdings(self, player: PlayerState, left_over: str, width: int) -> Line:
        """Return the row under a player's name: what they have taken, their points and time."""
        note = player.holdings.note
        right = [text(player.points and f" Match: {player.points}", STRONG), *_clock(player)]
        line = [text(" " * _INDENT), text(left_over and f"{left_over}  ", FAINT)]
        room = width - width_of([*line, *right]) - len(note) - 3
        if captured := self.presenter.figures(player.holdings.captured)[: max(room, 0)]:
            line += [self.presenter.chip(captured), text(" ")]
        return [*line, text(fitted(note, width - width_of([*line, *right]))), *right]


def _title(player: PlayerState, room: int) -> tuple[str, str]:
    """Return what goes on a player's own row, and any level or rating that has no room there."""
    name = f"{player.name} (you)" if player.is_own_seat else player.name
    standing = player.level or fitted(player.rating, 8).rstrip()
    whole = f"{name}, {standing}" if standing else name
    return (whole, "") if cell_len(whole) <= room else (name, standing)


def _in_brief(player: PlayerState, room: int) -> Line:
    """Return what ends a player's only row. The clock stays, and the rest leaves the name room."""
    line = _clock(player)
    note = text(player.holdings.note and f" {player.holdings.note}")
    for segment in (_activity(player), note):
        if width_of([segment, *line]) + _LEAST_NAME_WIDTH <= room:
            line.insert(0, segment)
    return line


def _activity(player: PlayerState) -> Segment:
    return text(f" {player.activity:>8}", BAD if player.is_absent else KEY)


def _clock(player: PlayerState) -> Line:
    style = PLAIN
    if player.seconds_running is not None:
        style = ALARM if player.seconds_running <= LOW_ON_TIME else CHOSEN
    return [text(" "), text(f" {player.clock} ", style)] if player.clock else []
