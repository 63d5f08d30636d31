"""Telling a move that is typed straight onto the board from keys that have jobs of their own.

A key does its job at once, so `f` flips the board. If `3` follows within a second, the two began a
move, and the flip is withdrawn.
"""

import re
from collections.abc import Callable
from typing import Any, NamedTuple

from engines.core.board import Board
from tui.control.view_state import ViewState
from tui.screen.editor_keys import begins_placement

WINDOW = 1.0  # Seconds.


class Keystroke(NamedTuple):
    """A key that has done its job, and may yet turn out to have begun a move."""

    key: str
    time: float
    view: ViewState  # From before its job.
    withdraw: Callable[[], None]

    def is_just_before(self, time: float) -> bool:
        return time - self.time <= WINDOW

    def begins_move_with(self, key: str) -> bool:
        """Whether this key and the next are to be read as the start of a move."""
        state, typed = self.view.board, self.key + key
        if state.setup:
            return begins_placement(typed, self.view)
        if not re.fullmatch(state.game_type.notation.move_start, typed):
            return False
        board = state.board
        # Even an illegal move is taken for one, unless that would rob the second key of its job.
        if not (self.view.keymap.job_of(key) and state.at_keyboard[board.turn]):
            return True
        return any(typed in _beginnings(board, move) for move in board.legal_moves())


def may_begin_move(key: str, view: ViewState) -> bool:
    """Whether any move of the game in view is written with a key first."""
    move_start = view.board.game_type.notation.move_start
    return any(re.fullmatch(move_start, key + second) for second in "1-")


def _beginnings(board: Board[Any], move: Any) -> set[str]:
    """Return how a move may begin: as it is listed, without its x, or with its piece's file."""
    listed = board.notation(move)
    ways = {listed[:2], listed.replace("x", "")[:2], listed[0] + board.code(move)[0]}
    return ways | {way.lower() for way in ways}
