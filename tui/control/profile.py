"""Who is playing, and where their things are."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Profile:
    """The player's identity and folders. Only `tui.cli` reads these from the process."""

    uid: int  # The user id that owns this player's logs at a table.
    name: str  # What tables call them.
    saves: Path
    settings_file: Path
    tables: Path
    rescue: Path  # Where a game goes at the end, if the saves folder will not take it.
