"""What goes wrong with files, and the limits on them."""

from engines.board import AmbiguousMoveError, IllegalMoveError, MoveError
from engines.game import AnyGame
from engines.text import printable, sentence

MOST_TEXT = 8 * 1024 * 1024
DEEPEST_VARIATION = 1_000
TOO_LONG = "a game is limited to 8 MB of text"
TOO_DEEP = f"variations are limited to {DEEPEST_VARIATION:,} levels"


class StorageError(Exception):
    """A game could not be read or written. The message says where and why, on one line."""

    def __init__(self, reason: str, *, line: int = 0, file: str = "") -> None:
        super().__init__(reason)
        self.reason = reason
        self.file = file
        self.line = line
        self.game_number = 0

    def __str__(self) -> str:
        line = f"line {self.line}" if self.line else ""
        game = f"game {self.game_number}" if self.game_number else ""
        place = ", ".join(part for part in (self.file, line, game) if part)
        stop = "" if self.reason.endswith((".", "?")) else "."
        return printable(f"{place}: {self.reason}{stop}" if place else sentence(self.reason))


def from_system(error: OSError, file: str) -> StorageError:
    return StorageError((error.strerror or str(error)).lower(), file=file)


def refused_move(game: AnyGame, text: str, error: MoveError) -> str:
    """Why the move after the current one cannot be read, with its number."""
    number = game.number_after(game.history.current)
    if isinstance(error, IllegalMoveError):
        return f"{number} {text} is illegal ({error.reason})"
    if isinstance(error, AmbiguousMoveError):
        return f"{number} {error.reason}"
    return f"at move {number.rstrip('.')}, {error.reason}"
