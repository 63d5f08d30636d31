"""Stepping through the line that shows a reason."""

from typing import Any

from engines.coach.explanation import Explanation
from engines.core.game import AnyGame
from engines.core.tree import GameNode, MoveNode
from tui.control import actions
from tui.control.actions import Action, RefusedError
from tui.control.tab.modes.base import Mode, OwnHandlers
from tui.control.view.mode_view import ModeView
from tui.control.view.state import Reminder, Shortcut

_STEPS = frozenset({Action.BACK, Action.NEXT, Action.FIRST, Action.LAST, Action.UNDO, Action.REDO})
_WAY_OUT = Shortcut("stop", "go back", "Type stop to go back.")


class LineMode(Mode):
    """Shows a reason's line on a game of its own, so that the tab's game gains no moves."""

    allowed = actions.APP_ACTIONS | _STEPS | {Action.STOP, Action.WHY}

    def __init__(self, beneath: Mode, explanation: Explanation) -> None:
        super().__init__(beneath)
        self.handed_over = (beneath.allowed | beneath.handed_over) - self.allowed
        self._explanation, line = explanation, explanation.reason.line
        self._was_flipped = beneath.view().board.is_flipped
        *_, root = line[0].ancestors()
        self._game = explanation.game.type.from_board(root.board, *beneath.game.players)
        history = self._game.history
        for move in line[-1].moves_from_start():
            history.go_to(history.add(MoveNode(history.current, move.move)))
        self._start = next(at for at in history.end.ancestors() if at.ply == line[0].parent.ply)
        history.go_to(self._start.children[0])

    @property
    def game(self) -> AnyGame:
        return self._game

    def own_handlers(self) -> OwnHandlers:
        history = self._game.history
        return {
            **dict.fromkeys((Action.BACK, Action.UNDO), self._back),
            **dict.fromkeys((Action.NEXT, Action.REDO), history.forward),
            **dict.fromkeys((Action.STOP, Action.WHY), self._stop),
            Action.FIRST: lambda: history.go_to(self._start),
            Action.LAST: lambda: history.go_to(history.end),
        }

    def objection_to_moving(self) -> str:
        return "This is the coach's line. Type stop to go back."

    def play(self, move: str) -> None:
        raise RefusedError(self.objection_to_moving())

    def go_to(self, position: GameNode[Any]) -> None:
        super().go_to(position if position.ply > self._start.ply else self._start)

    def view(self) -> ModeView:
        view = super().view()
        plies_played = self._game.history.current.ply - self._start.ply
        board = view.board._replace(
            is_flipped=self._was_flipped != self.presentation.is_flipped,
            drawings=self._explanation.drawings(plies_played),
            shows_threats=True,
        )
        view = view._replace(
            subject=self._game,
            board=board,
            badge="the coach's line",
            ending=None,
            reason=self._explanation.sentence,
            likely_actions=(Action.BACK, Action.NEXT, Action.STOP),
            on_escape=_WAY_OUT,
        )
        reminder = Reminder("Step through the line.", Action.STOP, "to go back")
        return view.with_cursor(is_usable=False).reminding(reminder)

    def _back(self) -> None:
        if self._game.history.current is not self._start:
            self._game.history.back()

    def _stop(self) -> None:
        self.is_over = True
