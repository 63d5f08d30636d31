"""A saves folder that its user cannot see out of, nor fill beyond a limit."""

import os
from contextlib import suppress
from pathlib import Path

from engines.core.game import AnyGame
from engines.formats.errors import StorageError
from engines.storage.folder import SavesFolder

MAX_MEGABYTES = 20
_SPARE_MEGABYTES = 1  # For the games that Parlour keeps unasked.


class ConfinedFolder(SavesFolder):
    """Refuses every name that leads outside, in the same words whether or not anything is there.

    Its path should be relative, since messages show it.
    """

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self.log_file = path.parent / self.log_file.name  # A traceback names the host's files.
        self.what_opens = "the name of one of your saves"

    def locate(self, name: str, start: Path | None = None) -> Path:
        path = Path(os.path.normpath((start or self.path) / name))
        if name.startswith("~") or not self.may_reach(path):
            raise StorageError("a guest has only their own saves")
        return path

    def may_reach(self, path: Path) -> bool:
        # The name alone is judged first, so that nothing outside is so much as looked at.
        if not path.is_relative_to(self.path) or "\0" in str(path):
            return False
        if any(part.startswith(".") for part in path.relative_to(self.path).parts):
            return False
        return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(self.path))

    def settled(self, path: Path) -> Path:
        return path

    def path_for(self, name: str, game: AnyGame) -> Path:
        return self.locate(f"./{super().path_for(name, game).name}")

    def is_full(self) -> bool:
        return self.megabytes_used() >= MAX_MEGABYTES + _SPARE_MEGABYTES

    def check_room(self, *, is_unasked: bool = False) -> None:
        is_full = self.is_full() if is_unasked else self.megabytes_used() >= MAX_MEGABYTES
        if is_full:
            raise StorageError(
                f"a guest is limited to {MAX_MEGABYTES} MB: "
                "type open, remove games and empty the trash"
            )

    def megabytes_used(self) -> float:
        used = 0
        for parent, _, names in os.walk(self.path):
            for name in names:
                with suppress(OSError):
                    status = Path(parent, name).lstat()
                    used += max(status.st_size, 512 * status.st_blocks)
        return used / (1 << 20)
