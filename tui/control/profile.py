"""Who is playing, and where their things are."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

from engines.storage.folder import SavesFolder
from engines.tables.users import User
from tui.control.reach import GUEST, OWNER, Reach


@dataclass(frozen=True)
class Profile:
    """The player's identity and folders. Nothing below `cli` reads these from the process."""

    user: User  # Who they are at a table.
    saves: Path
    settings_file: Path
    tables: Path
    cache: Path  # For the explorer's indexes.
    rescue: Path | None  # Where a game goes at the end, if the saves folder will not take it.

    @classmethod
    def of_guest(cls, user: User) -> Self:
        """Return the profile for a process that runs in a guest's folder.

        Every path is relative to that, so that no message can give one of the host's away.
        """
        saves = Path("saves")
        cache = saves / ".explorer"  # There it counts towards the quota, and no name leads to it.
        return cls(user, saves, Path("settings.toml"), Path("tables"), cache, rescue=None)

    @property
    def name(self) -> str:
        return self.user.name_for(self.user)

    @property
    def reach(self) -> Reach:
        return GUEST if self.user.guest else OWNER

    @property
    def folder(self) -> SavesFolder:
        return self.reach.folder_kind(self.saves)
