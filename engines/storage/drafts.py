"""Keeping a position that is being set up, so that it is there again after a restart."""

from engines.core.board import Side, Size
from engines.core.game import AnyGameType
from engines.core.setup import EMPTY, Setup
from engines.storage.folder import SavesFolder


def remember(folder: SavesFolder, game_type: AnyGameType, setup: Setup | None) -> None:
    if recall(folder, game_type) != setup:
        folder.memory.remember(**{_key(game_type): setup})


def recall(folder: SavesFolder, game_type: AnyGameType) -> Setup | None:
    """Return the position that was left in a game's editor, unless it has been damaged."""
    symbols = {EMPTY, *"".join(game_type.editor.pieces if game_type.editor else ())}
    match folder.memory.recall().get(_key(game_type)):
        case [[int(columns), int(rows)], str(squares), 0 | 1 as turn, str(castling), str(variant)]:
            size = Size(columns, rows)
            is_whole = len(squares) == columns * rows and set(squares) <= symbols
            if is_whole and size in game_type.rules.sizes:
                return Setup(size, squares, Side(turn), castling, variant)
    return None


def _key(game_type: AnyGameType) -> str:
    return f"draft-{game_type.name}"
