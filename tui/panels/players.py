"""Who is playing, whose turn it is, and what each has taken."""

from typing import Any

from engines.board import Side
from tui import look
from tui.boards.face import Face
from tui.control import words
from tui.lines import Line, fitted, text, width_of
from tui.panels.base import Panel


class PlayersPanel(Panel):
    face: Face[Any]

    def draw(self, width: int, height: int) -> list[Line]:
        if height < 4:
            notes = (f"{self.face.holdings(side)[-8:]} {self._state(side):>8}" for side in Side)
            return list(map(self._heading, Side, (width, width), notes))
        lines = []
        for side in Side:
            state = text(self._state(side), look.GOOD)
            holdings = fitted(self.face.holdings(side), width - 5 - width_of([state]))
            lines.append(self._heading(side, width, self._score(side)))
            lines.append([text(f"    {holdings} "), state])
        return lines

    def _heading(self, side: Side, width: int, note: str) -> Line:
        game = self.controller.game
        style = look.STRONG if side is game.board.turn and not game.outcome else look.PLAIN
        name = fitted(words.title_of(game, side), width - 5 - len(note))
        return [self.face.token(side), text(f" {name} ", style), text(note, look.STRONG)]

    def _state(self, side: Side) -> str:
        game = self.controller.game
        if outcome := game.outcome:
            return {side: "won", None: "drew"}.get(outcome.winner, "")
        if side is not game.board.turn:
            return ""
        return "thinking" if self.controller.opponent.is_thinking else "to move"

    def _score(self, side: Side) -> str:
        game = self.controller.game
        return words.points(game.points[side]) if any(game.earlier_points) else ""
