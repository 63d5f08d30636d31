"""Telling the player when an independent program disagrees with our rules."""

from engines.core.game import AnyGame
from engines.storage.folder import SavesFolder
from tui.control.tab import Tab


def report_mismatch(game: AnyGame, tab: Tab, folder: SavesFolder) -> None:
    """Cross-check the current position. Any mismatch is shown and logged, and play goes on."""
    if mismatch := game.cross_check():
        folder.log(mismatch)
        tab.tell(f"Please report this: {mismatch}.")
