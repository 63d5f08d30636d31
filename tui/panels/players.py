"""Who is playing, whose turn it is, their clocks, and what each has taken."""

from typing import Any

from engines.board import Side
from engines.players import EmptySeat
from tui import look
from tui.boards.face import Face
from tui.control import words
from tui.lines import Line, fitted, text, width_of
from tui.panels.base import Panel

LOW_ON_TIME = 10  # Seconds.


class PlayersPanel(Panel):
    face: Face[Any]

    def draw(self, width: int, height: int) -> list[Line]:
        lines = []
        for side in Side:
            holdings, state = self.face.holdings(side), self._state(side)
            if height < 4:
                note = f"{'' if self._clock(side) else holdings[-8:]} {state:>8}"
                lines.append(self._heading(side, width, note))
            else:
                lines.append(self._heading(side, width, self._score(side)))
                holdings = fitted(holdings, width - 5 - len(state))
                style = look.BAD if state == "away" else look.GOOD
                lines.append([text(f"    {holdings} "), text(state, style)])
        return lines

    def _heading(self, side: Side, width: int, note: str) -> Line:
        game, sitting = self.controller.tab.game_in_play, self.controller.tab.sitting
        style = look.STRONG if side is game.board.turn and not game.refusal else look.PLAIN
        title = words.title_of(self.controller.game, side)
        title += " (you)" if sitting and sitting.side is side else ""
        notes = [text(note, look.STRONG), *self._clock(side)]
        name = fitted(title, width - 5 - width_of(notes))
        return [self.face.token(side), text(f" {name} ", style), *notes]

    def _clock(self, side: Side) -> Line:
        game = self.controller.tab.game_in_play
        if not (game.clock and (dials := words.clocks(game))):
            return []
        style = look.PLAIN
        if game.clock.is_running and side is game.board.turn:
            style = look.ALARM if game.time_left(side) <= LOW_ON_TIME else look.CHOSEN
        return [text(f" {dials[side]} ", style)]

    def _state(self, side: Side) -> str:
        tab = self.controller.tab
        game = tab.game_in_play
        if outcome := game.outcome:
            return {side: "won", None: "drew"}.get(outcome.winner, "")
        if tab.live_sitting and side in tab.live_sitting.away:
            return "away"
        if game.has_empty_seat:
            return "" if isinstance(game.players[side], EmptySeat) else "waiting"
        if side is not game.board.turn:
            return ""
        if tab.is_paused:
            return "paused"
        return "thinking" if self.controller.opponent.is_thinking else "to move"

    def _score(self, side: Side) -> str:
        game = self.controller.game
        return (
            words.points(game.points[side]) + " " * bool(game.clock)
            if any(game.earlier_points)
            else ""
        )
