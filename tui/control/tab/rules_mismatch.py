"""Telling the player when an independent program disagrees with our rules."""

from engines.core.game import AnyGame
from engines.storage.folder import SavesFolder
from tui.control.tab.messages import Messages


def report_mismatch(game: AnyGame, messages: Messages, folder: SavesFolder) -> None:
    """Cross-check the current position. Any mismatch is shown and logged, and play goes on."""
    if mismatch := game.cross_check():
        folder.log(mismatch)
        messages.tell(f"Please report this: {mismatch}.")
