"""Rebuilding a game from a file, with every move checked by the rules."""

from typing import Any

from engines.board import MoveError
from engines.game import AnyGame
from engines.history import Command, MoveCommand
from engines.storage.errors import StorageError, refused_move


def add_move(game: AnyGame, text: str) -> Command[Any]:
    """Add a move after the current one, as the last variation there, and step to it.

    Unlike `Game.attempt`, this goes on past a draw that the players did not notice.
    """
    history = game.history
    here = history.current
    try:
        history.current = history.add(MoveCommand(here, here.board.parse(text)))
    except MoveError as error:
        if (forced := game.forced_move(here.board)) is None or history.is_full:
            raise StorageError(refused_move(game, text, error)) from None
        history.current = history.add(MoveCommand(here, forced))  # Records leave passes out.
        return add_move(game, text)
    return history.current
