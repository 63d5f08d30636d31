"""Taking a paste: as moves from the position in view, or as a game of its own."""

import re

from engines.core.annotations import NO_ANNOTATIONS
from engines.core.board import MoveError
from engines.core.game import AnyGame
from engines.formats import continuation
from engines.formats.continuation import Continuation
from engines.formats.errors import MAX_TEXT_BYTES, StorageError
from engines.formats.gamefile import GameFile
from tui.control.actions import RefusedError
from tui.control.files.loaded_file import LoadedFile
from tui.control.files.loading import open_game
from tui.control.workspace import Workspace

_WHOLE_GAME = re.compile(r'\[\w+ "|(?<![\w.])1 ?\.(?![.0-9])')  # A tag, or the first move's number.


def paste(workspace: Workspace, text: str) -> None:
    """Go on from the position in view with pasted moves, or else open the paste as a game."""
    mode, game = workspace.mode, workspace.game
    line, objection = None, ""
    if mode.takes_several_moves and len(text) <= MAX_TEXT_BYTES:
        try:
            line = continuation.read(game, text)
        except MoveError as error:
            is_fragment = continuation.is_movetext(game, text) and not _WHOLE_GAME.search(text)
            objection = str(error) if is_fragment else ""
    try:
        loaded = LoadedFile.of(GameFile.of_paste(text, game.name))
    except StorageError:
        if not (line or objection):
            raise
        loaded = None
    if line and not (loaded and _is_whole_game(loaded, line, game)):
        mode.enter_move(text)
    elif loaded and not (objection and loaded.fault):
        open_game(workspace, loaded)
    else:
        raise RefusedError(objection)


def _is_whole_game(loaded: LoadedFile, line: Continuation, game: AnyGame) -> bool:
    """Whether a paste that could go on from the position in view is meant as a game of its own."""
    history = game.history
    is_blank = not history.start.children and history.start.annotations == NO_ANNOTATIONS
    if loaded.fault or game.start_position or (game.is_record and is_blank):
        return False
    is_played_out = loaded.game is None or loaded.game.history.end.board.outcome()
    return bool(is_played_out or (line.result and history.current is history.start))
