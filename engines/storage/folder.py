"""The saves folder, and the names of things in it."""

import io
import os
from contextlib import suppress
from datetime import date
from pathlib import Path

from engines.core.game import AnyGame
from engines.core.text import quoted
from engines.formats.errors import StorageError, from_system
from engines.formats.gamefile import KEPT_FOLDER, load
from engines.formats.suffixes import is_name_of_games
from engines.formats.writers import WRITERS
from engines.storage import backups
from engines.storage.atomic import atomic_write, move
from engines.storage.comparing import includes
from engines.storage.guard import ABSENT, Stamp
from engines.storage.memory import Memory
from engines.storage.paths import exists, expanded, make_folder, numbered
from engines.storage.snapshot import Snapshot, stem_of
from engines.storage.writing import save_one

MAX_NAME_LENGTH = 200  # In bytes; file systems allow 255.
_RECENT_FILES = 5
_TRIES = 5  # At an unused name, which another copy may take first.


class SavesFolder:
    """The folder of saves, with all that Parlour itself keeps there."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.kept = path / KEPT_FOLDER
        self.finished = path / "finished"
        self.attempts = path / "puzzles.progress"
        self.seats = path / ".tables"
        self.autosaves = path / ".autosave"
        self.memory = Memory(self.autosaves / "app.json")
        self.log_file = path / "parlour.log"
        self.what_opens = f"any path, or a name in {path}"

    # What a folder that confines its user overrides.

    def locate(self, name: str, start: Path | None = None) -> Path:
        """Return the path that a typed name means. Every such name comes through here."""
        return (start or Path()) / expanded(name)

    def may_reach(self, path: Path) -> bool:
        """Whether the folder's user may know of a path."""
        return True

    def settled(self, path: Path) -> Path:
        """Return a path in the form that is compared and remembered: here, an absolute one."""
        return path.absolute()

    def is_full(self) -> bool:
        """Whether there is no room even for what Parlour keeps unasked."""
        return False

    def check_room(self, *, is_unasked: bool = False) -> None:
        """Raise `StorageError` if it is full. What Parlour keeps unasked may go a little over."""

    # Names.

    def path_for(self, name: str, game: AnyGame) -> Path:
        """Return where `save NAME` writes. Without an extension, a game takes its usual one."""
        has_suffix = Path(name.strip()).suffix.lower() in WRITERS
        return self._path_named(name, "" if has_suffix else game.type.notation.save_suffix)

    def path_like(self, name: str, old: Path) -> Path:
        """Return the path that a file has once it is renamed. It keeps its extension."""
        has_suffix = name.strip().lower().endswith(old.suffix.lower())
        return self._path_named(name, "" if has_suffix else old.suffix)

    def _path_named(self, name: str, suffix: str) -> Path:
        name = name.strip()
        if not name or "/" in name or name.startswith(".") or not name.isprintable():
            raise StorageError(f"{quoted(name)} will not do as a name: no slashes or leading dot.")
        if len(name.encode()) > MAX_NAME_LENGTH:
            raise StorageError("That name is too long.")
        return self.path / (name + suffix)

    def is_kept_unasked(self, path: Path) -> bool:
        """Whether a file is one that Parlour wrote by itself, under a name of its own choosing."""
        path = self.settled(path)
        return any(path.is_relative_to(self.settled(each)) for each in (self.kept, self.finished))

    def find(self, name: str, game: AnyGame) -> Path:
        """Return the path that `open NAME` means: a save, whatever its extension, or any path."""
        suffixes = ("", game.type.notation.save_suffix, *WRITERS)
        saves = (self.locate(name + suffix, self.path) for suffix in suffixes)
        return next(filter(exists, saves), self.locate(name))

    def subfolder(self, name: str) -> Path:
        """Return the folder that a name means: one among the saves, or else any path."""
        among_saves = self.locate(name, self.path)
        return among_saves if exists(among_saves) else self.locate(name)

    def contents(self, folder: Path) -> list[Path]:
        """Return a folder's subfolders by name, then its files of games, newest first."""
        return list(filter(self.may_reach, _contents_of(folder)))

    def unused_name(self, game: AnyGame, suffix: str = "") -> str:
        """Return a name to offer, from the players and the day."""
        stem = stem_of((game.name, *(player.name for player in game.players), str(date.today())))
        return self.unused_name_like(stem, suffix or game.type.notation.save_suffix)

    def unused_name_like(self, stem: str, suffix: str) -> str:
        """Return a name that no save has, with a number after the stem if need be."""
        unused = (name for name in numbered(stem) if not exists(self._path_named(name, suffix)))
        return next(unused) + suffix

    # Writing.

    def save(self, game: AnyGame, path: Path, expected: Stamp) -> Path | None:
        """Write a game over the `expected` version of a file. Returns any copy that was kept."""
        copies: list[Path] = []
        self.check_room()
        make_folder(path.parent)
        save_one(game, path, expected, lambda old: copies.append(self.keep_file(old)))
        return next(iter(copies), None)

    def save_unasked(self, game: AnyGame, earlier: Path | None, expected: Stamp) -> Path:
        """Update a game's earlier save if that is untouched, or else write a new file."""
        if earlier and earlier.parent == self.path:
            with suppress(StorageError):
                self.save(game, earlier, expected)
                return earlier
        for _ in range(_TRIES):
            path = self.path_for(self.unused_name(game), game)
            try:
                self.save(game, path, ABSENT)
            except StorageError:
                if not exists(path):
                    raise
            else:
                return path
        raise StorageError("other programs keep taking its name")

    def rename(self, old: Path, new: Path) -> None:
        """Give a game's file a name among the saves. A finished game stays in its folder too."""
        if old.is_relative_to(self.finished):
            self.check_room()
            backups.copy(old, new, is_new=True)
        else:
            move(old, new)

    def keep(self, snapshot: Snapshot) -> Path:
        """Put away a game that is about to be replaced, or to lose some of its moves."""
        self.check_room(is_unasked=True)
        make_folder(self.kept)
        for stem in numbered(snapshot.stem):
            path = self.kept / f"{stem}.json"
            if _holds(path, snapshot.data) or _write_new(path, snapshot.data):
                break
        return path

    def drop_if_included(self, copy: Path, newer: Path) -> None:
        """Delete a kept copy of a game, if another file holds that game and all that it said."""
        with suppress(OSError, StorageError):
            if not (copy.samefile(newer) or backups.may_hold_more(copy)):
                old, new = load(copy), load(newer)
                old.is_record = new.is_record  # Opening a game may make a record of it.
                if includes(new, old):
                    copy.unlink()

    def keep_bytes(self, data: bytes, stem: str, suffix: str) -> Path:
        """Put away some bytes, such as a damaged autosave. Returns their file."""
        path = self._place_for(io.BytesIO(data), stem, suffix)
        with atomic_write(path) as file:
            file.write(data)
        return path

    def keep_file(self, old: Path) -> Path:
        """Put away a copy of a file that is about to be replaced."""
        try:
            with old.open("rb") as content:
                path = self._place_for(content, old.stem, old.suffix)
        except OSError as error:
            raise from_system(error, old.name) from None
        backups.copy(old, path)
        return path

    def _place_for(self, content: io.BytesIO | io.BufferedReader, stem: str, suffix: str) -> Path:
        """Return a path made from the content, so that nothing is overwritten or kept twice."""
        import hashlib  # Slow to import, and seldom needed.

        digest = hashlib.file_digest(content, "sha256").hexdigest()[:10]
        make_folder(self.kept)
        return self.kept / f"{stem}-{date.today()}-{digest}{suffix}"

    def log(self, text: str) -> Path | None:
        """Note a fault. Returns the log's path, if it could be written."""
        try:
            with self.log_file.open("a", encoding="utf-8", errors="replace") as file:
                print(date.today(), text, file=file)
        except OSError:
            return None
        return self.log_file

    # Recent files.

    def recent_files(self) -> list[Path]:
        """Return the files outside this folder that were last opened, the latest first."""
        names = self.memory.recall().get("recent")
        paths = [Path(str(name)) for name in names] if isinstance(names, list) else []
        return list(filter(os.path.isfile, filter(self.may_reach, paths[:_RECENT_FILES])))

    def note_recent(self, path: Path) -> None:
        """Put a file at the head of the recent ones, unless it is among the saves."""
        recent = self.recent_files()
        if not path.is_relative_to(self.path) and path not in recent[:1]:
            self.memory.remember(recent=[str(each) for each in dict.fromkeys([path, *recent])])


def _holds(path: Path, data: bytes) -> bool:
    with suppress(OSError):
        return path.stat().st_size == len(data) and path.read_bytes() == data
    return False


def _write_new(path: Path, data: bytes) -> bool:
    """Write a file, unless its name is taken. Returns whether it did."""
    if exists(path):
        return False
    with atomic_write(path, is_new=True) as file:
        file.write(data)
    return True


def _contents_of(folder: Path) -> list[Path]:
    folders, files = [], []
    with suppress(FileNotFoundError):
        for path in folder.iterdir():
            with suppress(OSError):  # Such as a broken link.
                if path.name.startswith("."):
                    continue
                if path.is_dir():
                    folders.append(path)
                elif path.is_file() and is_name_of_games(path):
                    files.append((-path.stat().st_mtime, path))
    return [*sorted(folders), *(path for _, path in sorted(files))]
