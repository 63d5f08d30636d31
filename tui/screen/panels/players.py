"""Who is playing, whose turn it is, their clocks, and what each has taken."""

from typing import Any

from engines.core.board import Side
from tui.control.view_state import PlayerState, ViewState
from tui.screen.boards.presenter import BoardPresenter
from tui.screen.lines import Line, fitted, text, width_of
from tui.screen.panels.base import Panel
from tui.screen.text_styles import ALARM, BAD, CHOSEN, GOOD, PLAIN, STRONG

LOW_ON_TIME = 10  # Seconds.


class PlayersPanel(Panel):
    """Gives each player two rows, or one if it stands under the board."""

    presenter: BoardPresenter[Any]  # It draws the pieces.

    def lines_for(self, view: ViewState, width: int, height: int) -> list[Line]:
        lines = []
        for side, player in zip(Side, view.players, strict=True):
            captured = self.presenter.glyphs(player.holdings.captured)
            holdings, activity = f"{captured} {player.holdings.note}".strip(), player.activity
            if height < 4:
                note = f"{'' if player.dial else holdings[-8:]} {activity:>8}"
                lines.append(self._heading(side, player, width, note))
                continue
            points = f"{player.points} " if player.points and player.dial else player.points
            holdings = fitted(holdings, width - 5 - len(activity))
            style = BAD if player.is_absent else GOOD
            lines.append(self._heading(side, player, width, points))
            lines.append([text(f"    {holdings} "), text(activity, style)])
        return lines

    def _heading(self, side: Side, player: PlayerState, width: int, note: str) -> Line:
        notes = [text(note, STRONG), *_clock(player)]
        name = fitted(player.title, width - 5 - width_of(notes))
        style = STRONG if player.is_to_move else PLAIN
        return [self.presenter.chip(side), text(f" {name} ", style), *notes]


def _clock(player: PlayerState) -> Line:
    style = PLAIN
    if player.seconds_running is not None:
        style = ALARM if player.seconds_running <= LOW_ON_TIME else CHOSEN
    return [text(f" {player.dial} ", style)] if player.dial else []
