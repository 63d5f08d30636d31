"""Who is playing, whose turn it is, their clocks, and what each has taken."""

from typing import Any

from rich.cells import cell_len
from rich.segment import Segment

from engines.core.board import Side
from tui.control.view_state import PlayerState, ViewState
from tui.screen.boards.presenter import BoardPresenter
from tui.screen.lines import Line, fitted, text, width_of
from tui.screen.panels.base import Panel
from tui.screen.text_styles import ALARM, BAD, CHOSEN, FAINT, KEY, PLAIN, STRONG

LOW_ON_TIME = 10  # Seconds.
_INDENT = 4


class PlayersPanel(Panel):
    """Gives each player two rows, or one if it stands under the board."""

    presenter: BoardPresenter[Any]  # It draws the pieces.

    def lines_for(self, view: ViewState, width: int, height: int) -> list[Line]:
        lines: list[Line] = []
        for side, player in zip(Side, view.players, strict=True):
            notes = [_activity(player)]
            if height < 4:
                notes = [*notes, *_clock(player)] if player.clock else [_note(player), *notes]
            chip = self.presenter.chip([self.presenter.figure_of(side)])
            room = width - width_of([chip, *notes]) - 1
            title, left_over = _title(player, room)
            if height >= 4 and not player.activity:  # Its room goes to a long name.
                notes, room = [], room + width_of(notes)
            if player.level:
                self.link_to(0, len(lines), chip.cell_length + 1 + room, "level")
            style = STRONG if player.is_to_move else PLAIN
            lines.append([chip, text(f" {fitted(title, room)}", style), *notes])
            if height >= 4:
                lines.append(self._holdings(player, left_over, width))
        return lines

    def _holdings(self, player: PlayerState, left_over: str, width: int) -> Line:
        """Return the row under a player's name: what they have taken, their points and time."""
        note = player.holdings.note
        right = [text(player.points and f" {player.points} ", STRONG), *_clock(player)]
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


def _note(player: PlayerState) -> Segment:
    return text(f" {player.holdings.note}")


def _activity(player: PlayerState) -> Segment:
    return text(f" {player.activity:>8}", BAD if player.is_absent else KEY)


def _clock(player: PlayerState) -> Line:
    style = PLAIN
    if player.seconds_running is not None:
        style = ALARM if player.seconds_running <= LOW_ON_TIME else CHOSEN
    return [text(" "), text(f" {player.clock} ", style)] if player.clock else []
