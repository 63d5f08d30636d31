"""Keeping a player's own copy of a table's game, which they may look through and comment on."""

from typing import Any

from engines.clock import note_reading, reading_on
from engines.game import AnyGame
from engines.history import Command, EndCommand, MoveCommand


def mirror(played: AnyGame, copy: AnyGame) -> tuple[Command[Any], bool]:
    """Make the line that was played the copy's main line. Nothing is taken out of the copy.

    Gives its position in play, and whether a move that it already had was changed.
    """
    history, is_edited = copy.history, False
    here = history.start
    for step in reversed(list(played.history.current.lineage())):
        if isinstance(step, EndCommand):
            here = history.end_after(here, step.outcome)
        elif isinstance(step, MoveCommand):
            here = history.move_after(here, step.move)
            if (seconds := reading_on(step)) and seconds != reading_on(here):
                is_edited |= bool(here.comment)  # It was taken back, and played again.
                note_reading(here, seconds)
    history.promote(here)
    return here, is_edited
