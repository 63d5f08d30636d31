"""Refusing, while a guest's folder is full, whatever would lose a game or add text to one."""

from engines.core.game import AnyGame
from engines.storage.folder import SavesFolder
from engines.storage.origins import is_in_its_file
from tui.control.actions import Action, require

_FULL = "Your folder is full. To make room, type open, remove games and empty the trash."
# Each of these adds text to a game, or puts a copy of it in the kept folder.
_TAKING_ROOM = frozenset(
    {Action.COMMENT, Action.DETAILS, Action.TAG, Action.DELETE, Action.REPLACE}
    | {Action.PLAY, Action.REMATCH, Action.EDIT}
)


def require_room_for(folder: SavesFolder, action: Action) -> None:
    """Raise `RefusedError` if an action takes room, and there is none."""
    require(not (action in _TAKING_ROOM and folder.is_full()), _FULL)


def require_room_to_keep(folder: SavesFolder, game: AnyGame) -> None:
    """Raise `RefusedError` if a game that is about to be replaced could not be put away."""
    if (game.history.start.children or game.is_record) and folder.is_full():
        require(is_in_its_file(folder, game), _FULL)
