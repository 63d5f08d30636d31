"""Keeping a position that is being set up, so that it is there again after a restart."""

from enum import StrEnum

from engines.core.board import Side, Size
from engines.core.game import AnyGameType
from engines.core.setup import EMPTY, Setup
from engines.storage.folder import SavesFolder


class Draft(StrEnum):
    """The positions that are kept for each game's editor."""

    OPEN = "draft"  # The editor is open, and shows this one.
    LEFT = "left-draft"  # The last that had been changed when the editor was left.

    def remember(self, folder: SavesFolder, game_type: AnyGameType, setup: Setup | None) -> None:
        if self.recall(folder, game_type) != setup:
            folder.memory.remember(**{f"{self}-{game_type.name}": setup})

    def recall(self, folder: SavesFolder, game_type: AnyGameType) -> Setup | None:
        """Return the position, unless there is none or it has been damaged."""
        return _read(folder.memory.recall().get(f"{self}-{game_type.name}"), game_type)


def _read(stored: object, game_type: AnyGameType) -> Setup | None:
    symbols = {EMPTY, *"".join(game_type.editor.pieces if game_type.editor else ())}
    match stored:
        # The texts are the castling rights, the variant and, if stored, the en passant square.
        case [[int(columns), int(rows)], str(squares), 0 | 1 as turn, *texts]:
            size = Size(columns, rows)
            is_whole = len(squares) == columns * rows and set(squares) <= symbols
            has_texts = len(texts) in (2, 3) and all(isinstance(each, str) for each in texts)
            if is_whole and has_texts and size in game_type.rules.sizes:
                return Setup(size, squares, Side(turn), *map(str, texts))
    return None
