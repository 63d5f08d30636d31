"""Keeping a game's scorecard as the game is played."""

import os
from datetime import UTC, datetime
from typing import Any

from engines.core.board import Outcome, Side
from engines.core.game import DRAWN_TIMEOUT, TIMEOUT, AnyGame
from engines.core.scorecard import Help
from engines.core.tree import GameNode
from engines.progress.results import note_help, own_side, strength_of


class Scorer:
    """Hears of each move and ending that is played in one game: the Observer pattern.

    Nothing else closes a scorecard, so a result that is opened, typed or edited never counts.
    """

    def __init__(self, game: AnyGame) -> None:
        self._game = game
        self._end = game.history.end  # Of the main line, as it was last seen.
        game.on_played = self._note_play

    def note_edits(self) -> None:
        """Count it as an undo if an edit has taken a move out of the main line.

        A table's moves also arrive as edits, but those only add to it.
        """
        old_end, self._end = self._end, self._game.history.end
        if old_end.before_ending not in self._end.ancestors():
            note_help(self._game, Help.UNDO)

    def close(self, side: Side, outcome: Outcome) -> None:
        """Record that the game has just ended, for the player on a side."""
        game, table = self._game, self._game.table
        level = strength_of(game.players[side.other])
        card = game.scorecard.with_level(level)
        if level and not game.type.rules.is_regular_start(game.history.start.board):
            card = card.with_help(Help.HEAD_START)
        if level and outcome.reason in (TIMEOUT, DRAWN_TIMEOUT) and game.board.turn is not side:
            card = card.with_help(Help.TIME)
        new_id = f"{table.table_id}-{table.number}" if table else os.urandom(6).hex()
        now = datetime.now(UTC).astimezone()
        game.scorecard = card._replace(
            id=card.id or new_id, side=side, finished=now, result=outcome.result
        )

    def _note_play(self, node: GameNode[Any]) -> None:
        game, side = self._game, own_side(self._game)
        old_end, self._end = self._end, game.history.end
        is_repeated = self._end is old_end  # Going over the same moves again changes nothing.
        if side is None or game.is_record or is_repeated:
            return
        if game.scorecard.is_closed:
            game.scorecard = game.scorecard.reopened()
        elif node.parent is not old_end:
            note_help(game, Help.UNDO)
        if outcome := game.outcome:
            self.close(side, outcome)
