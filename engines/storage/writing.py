"""Saving games in a file, in the place of whatever it held."""

import os
from collections.abc import Callable, Iterable
from pathlib import Path

from engines.core.game import AnyGame
from engines.formats.errors import StorageError, from_system
from engines.formats.gamefile import load
from engines.formats.writers import encoded
from engines.storage.backups import keep_beside, may_hold_more
from engines.storage.comparing import includes
from engines.storage.guard import Stamp, guarded

Keep = Callable[[Path], object]  # It makes a copy of the file that is about to be replaced.


def save(game: AnyGame, path: str | os.PathLike[str]) -> None:
    """Write a game in the format that the file's extension names: .pgn, .json or .txt.

    An old file that holds anything that the new one lacks is kept as `NAME~`.
    """
    save_one(game, Path(path))


def save_one(
    game: AnyGame, path: Path, expected: Stamp | None = None, keep: Keep = keep_beside
) -> None:
    """Write a game, if it can be read back and the old file is the `expected` version."""

    def keep_unless_included() -> None:
        if holds_more(path, than=written):
            keep(path)

    with guarded(path, expected, keep_unless_included) as file:
        file.writelines(encoded([game], path.name))
        file.flush()
        try:
            written = load(file.name)
        except StorageError as error:
            reason = f"the game would not open again ({error.reason.rstrip('.')})"
            raise StorageError(reason, file=path.name) from None


def save_all(
    games: Iterable[AnyGame], path: Path, expected: Stamp | None = None, keep: Keep = keep_beside
) -> None:
    """Write a stream of games, and keep any old file. For speed, they are not read back."""

    def keep_unless_empty() -> None:
        if path.stat().st_size:
            keep(path)

    with guarded(path, expected, keep_unless_empty) as file:
        file.writelines(encoded(games, path.name))


def holds_more(path: Path, than: AnyGame) -> bool:
    """Whether a file may hold anything that a game lacks. Raises `StorageError`."""
    try:
        return bool(path.stat().st_size) and (may_hold_more(path) or not includes(than, load(path)))
    except OSError as error:
        raise from_system(error, path.name) from None
