"""Saving into a file that holds other games, without losing or altering any of them."""

import shutil
from collections.abc import Iterable
from itertools import dropwhile, islice, zip_longest
from pathlib import Path

from engines.core.game import AnyGame
from engines.formats.errors import StorageError
from engines.formats.gamefile import GameFile
from engines.formats.json import json_save
from engines.formats.source import Entry
from engines.formats.writers import encoded
from engines.storage.folder import SavesFolder
from engines.storage.guard import Stamp, guarded
from engines.storage.in_place import Place

_KEY = "code-page-{}"
_RESULTS = (b"1-0", b"0-1", b"1/2-1/2", b"*")
_UNREADABLE = (
    "a game added to it could not be read back, so it was left as it is: choose another name"
)


def holds_several_games(path: Path) -> bool:
    """Whether a file can be read, and has more than one game."""
    try:
        return path.is_file() and len(list(islice(GameFile.open(path), 2))) > 1
    except StorageError:
        return False


def is_appendable(path: Path) -> bool:
    """Whether a file is a PGN to which `append` can add a game."""
    try:
        return path.suffix.lower() == ".pgn" and GameFile.open(path).takes_more_pgn
    except StorageError:
        return False


def check_appendable(path: Path) -> None:
    """Raise `StorageError` if no game can be added to a file of several."""
    if not is_appendable(path):
        raise StorageError("it holds other games, so choose another name", file=path.name)


def note_code_page(folder: SavesFolder, path: Path, encoding: str) -> None:
    """Remember the code page in which one of the saves was opened, or with "" forget it."""
    if path.parent.resolve() == folder.path.resolve() and _code_page_of(path) != encoding:
        folder.memory.remember(**{_KEY.format(path.name): encoding})


def _code_page_of(path: Path) -> str:
    return str(SavesFolder(path.parent).memory.recall().get(_KEY.format(path.name), ""))


def append(game: AnyGame, path: Path, encoding: str = "") -> Place:
    """Add a game after the file's bytes, and return its place. The result is read back first.

    `encoding` is the file's code page, unless it was opened in another.
    """
    encoding = _code_page_of(path) or encoding
    text = b"".join(encoded([game], path.name)).decode().rstrip("\n") + "\n"
    alone = GameFile.of_paste(text, game.name)
    with guarded(path) as new, path.open("rb") as old:
        check_appendable(path)
        before = GameFile.open(path, encoding)
        shutil.copyfileobj(old, new)
        # An escape line keeps any closing words from passing for the new game's title.
        old.seek(max(old.tell() - 100, 0))
        has_closing_words = not old.read().rstrip(b" \t\r\n\0\x1a").endswith(_RESULTS)
        new.write(before.encode(f"\n%\n\n{text}" if has_closing_words else f"\n\n{text}"))
        new.flush()
        if not _is_sum_of(GameFile.open(Path(new.name), encoding), before, alone):
            raise StorageError(_UNREADABLE, file=path.name)
        number = sum(1 for _ in before) + 1
    return Place(path, number, Stamp.of(path), encoding)


def _is_sum_of(after: GameFile, before: GameFile, added: GameFile) -> bool:
    """Whether `after` holds the old games and then the new one, and no other."""
    try:
        # Entries that are the same bytes need no replaying, so only the seam is read.
        seam = list(dropwhile(lambda pair: pair[0] == pair[1], zip_longest(before, after)))
        old = _games(before, (entry for entry, _ in seam if entry))
        new = _games(after, (entry for _, entry in seam if entry))
        return new == [*old, json_save.write(added.load_first())]
    except StorageError:
        return False


def _games(file: GameFile, entries: Iterable[Entry]) -> list[str]:
    """Return as much of each game as can be read, in a form that can be compared."""
    games: list[AnyGame | None] = []
    for entry in entries:
        try:
            games.append(file.load(entry))
        except StorageError as error:
            games.append(error.partial)
    return [json_save.write(game) for game in games if game]
