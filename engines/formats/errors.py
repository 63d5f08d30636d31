"""What goes wrong with files, and the limits on them."""

from engines.core.game import AnyGame
from engines.core.text import printable, sentence

MAX_TEXT_BYTES = 8 * 1024 * 1024
MAX_VARIATION_DEPTH = 1_000
MAX_SPOOLED_BYTES = 2 << 30
TOO_MUCH_TO_KEEP = "only 2 GB can be unpacked for a list or from a piped zip"
TOO_LONG = "a game is limited to 8 MB of text"
TOO_DEEP = f"variations are limited to {MAX_VARIATION_DEPTH:,} levels"


class StorageError(Exception):
    """A game could not be read or written. The message says where and why, on one line."""

    def __init__(
        self, reason: str, *, line: int = 0, file: str = "", is_final: bool = False
    ) -> None:
        super().__init__(reason)
        self.reason = reason
        self.file = file
        self.line = line
        self.game_number = 0
        self.partial: AnyGame | None = None  # The game up to the fault, if it has moves.
        self.is_final = is_final  # No other way of reading the text may be tried.

    def __str__(self) -> str:
        line = f"line {self.line}" if self.line else ""
        game = f"game {self.game_number}" if self.game_number else ""
        place = ", ".join(part for part in (self.file, line, game) if part)
        stop = "" if self.reason.endswith((".", "?")) else "."
        return printable(f"{place}: {self.reason}{stop}" if place else sentence(self.reason))


def from_system(error: OSError | ValueError, file: str) -> StorageError:
    """Return the operating system's complaint about a file as a `StorageError`."""
    return StorageError(str(getattr(error, "strerror", None) or error).lower(), file=file)
