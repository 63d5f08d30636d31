"""Knowing that a game is still as it stands in the file that it came from."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from engines.catalog import GAMES
from engines.core.game import AnyGame
from engines.formats.json import json_save
from engines.storage.folder import SavesFolder
from engines.storage.guard import Stamp

_KEY = "origin-{}"


def note_origin(folder: SavesFolder, game: AnyGame, path: Path, stamp: Stamp) -> None:
    """Remember that one version of a file holds a game as it is now."""
    folder.memory.remember(**{_key(game): [str(path), *stamp, _fingerprint(game)]})


def forget_origin(folder: SavesFolder, game: AnyGame) -> None:
    """Drop what is remembered of a tab's game, since another is taking its place."""
    if folder.memory.recall().get(_key(game)):
        folder.memory.remember(**{_key(game): None})


def is_in_its_file(folder: SavesFolder, game: AnyGame) -> bool:
    """Whether a game has only been looked at, and the file that it came from is unchanged."""
    match folder.memory.recall().get(_key(game)):
        case [str(path), *stamp, fingerprint]:
            return stamp == list(Stamp.of(Path(path))) and fingerprint == _fingerprint(game)
    return False


def comes_from(folder: SavesFolder, game: AnyGame, path: Path) -> bool:
    """Whether a file is as it was when this tab's game was last read from it, or written to it."""
    origin = folder.memory.recall().get(_key(game))
    return isinstance(origin, list) and origin[:-1] == [str(path), *Stamp.of(path)]


@contextmanager
def following_file(folder: SavesFolder, moves: Mapping[Path, Path | None]) -> Iterator[None]:
    """Keep track of files that the block renames or, for None, removes.

    A tab's game then still needs no copy, so one that was removed does not come back by itself.
    """
    known = folder.memory.recall()
    new_paths = {str(folder.settled(old)): new or old for old, new in moves.items()}
    moving = {}
    for key in map(_KEY.format, GAMES):
        match known.get(key):
            case [str(path), *stamp, fingerprint] if stamp == list(Stamp.of(Path(path))):
                moving[key] = Path(path), fingerprint
    yield
    for key, (old, fingerprint) in moving.items():
        if (new := new_paths.get(str(folder.settled(old)))) and not old.exists():
            folder.memory.remember(**{key: [str(folder.settled(new)), *Stamp.of(new), fingerprint]})


def _key(game: AnyGame) -> str:
    return _KEY.format(game.name)


def _fingerprint(game: AnyGame) -> str:
    import hashlib  # Slow to import, and seldom needed.

    document, _ = json_save.to_document(game)
    del document["view"]
    return hashlib.sha256(json_save.dump(document).encode()).hexdigest()
