"""Keeping one tab's game on disk after every change.

Whoever last replaced the autosave file owns it. A new copy of Parlour replaces it as it resumes.
An older copy then finds that the file it holds open is no longer the one in the folder, and
moves to a file of its own.
"""

import fcntl
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import date
from io import FileIO

from engines.core.game import AnyGame
from engines.formats.errors import StorageError, from_system
from engines.formats.json import journal
from engines.formats.json.journal import Journal
from engines.formats.rebuilding import PARTIAL_TAG
from engines.locks import try_lock, wait_for_lock
from engines.storage.atomic import atomic_write, is_at
from engines.storage.folder import SavesFolder
from engines.storage.paths import exists, make_folder, make_private

MAX_LINES = 5_000  # Then the journal starts afresh, so that resuming stays quick.
LOCK_PATIENCE = 1.0  # Seconds. A copy that is frozen while it holds the lock must not block us.


class Autosave:
    """Keeps one tab's game in a journal, and resumes it from there."""

    def __init__(self, folder: SavesFolder, game_name: str) -> None:
        self._folder = folder
        self._game_name = game_name
        self.path = self._shared_path = folder.autosaves / f"{game_name}.jsonl"
        self._lock_path = folder.autosaves / "lock"
        self._file: FileIO | None = None
        self._journal: Journal | None = None
        self._lock: FileIO | None = None
        self._damaged: bytes | None = None  # What the file holds, until a copy has been kept.
        self._written: tuple[AnyGame, int] | None = None  # What is on disk, and its revision.
        self._lines = 0
        self.needs_sync = False

    @property
    def is_displaced(self) -> bool:
        """Whether another copy of Parlour has taken over the tab's autosave."""
        return self.path != self._shared_path

    @property
    def is_gone(self) -> bool:
        """Whether the file or its folder has been removed, so that the game is not on disk."""
        is_new_folder = self._lock and not is_at(self._lock, self._lock_path)
        return bool(self._file and (is_new_folder or not exists(self.path)))

    def holds(self, game: AnyGame) -> bool:
        """Whether a game was written as it now stands."""
        return self._written == (game, game.history.revision)

    def resume(self) -> AnyGame | None:
        """Take over the game that was left here.

        A damaged file is put away, and raises an error whose `partial` is the game to go on with.
        """
        with self._locked():
            try:
                data = self.path.read_bytes()
                self._file = FileIO(self.path)  # Shows that it is ours to replace.
            except (FileNotFoundError, NotADirectoryError):
                return None
            except OSError as error:
                raise from_system(error, str(self.path)) from None
            try:
                game = self._read(data)
            except StorageError as error:
                raise self._recover(data, error) from None
            with suppress(StorageError):  # The first change will try again, and report.
                self._start_journal(game)
            return game

    def follow(self, game: AnyGame) -> None:
        """Write whatever has changed: a line if one will do, or else the whole game."""
        self._written = None
        is_known = self._journal and self._journal.game is game and not self.is_gone
        line = self._journal.next_line() if self._journal and is_known else None
        if line is None or (line and not self._append(line.encode())):
            self._rewrite(game)
        self._written = (game, game.history.revision)

    def sync(self) -> None:
        """Flush the journal, so that it survives a power cut. It is slow: call it from a thread."""
        self.needs_sync = False
        with suppress(OSError, ValueError):
            if file := self._file:
                os.fsync(file.fileno())

    def close(self) -> None:
        self.sync()
        if self._file:
            self._file.close()
        if self._lock:
            self._lock.close()
        self._file = self._journal = self._lock = None

    def _append(self, line: bytes) -> bool:
        """Add a line to the journal. Returns False if it has to be written afresh."""
        with self._locked(), suppress(OSError):
            has_room = self._lines < MAX_LINES and self._is_ours()
            if self._file and has_room and self._file.write(line) == len(line):
                self._lines += 1
                self.needs_sync = True
                return True
        return False

    def _rewrite(self, game: AnyGame) -> None:
        self._journal = None
        with self._locked():
            if not self._is_ours() and exists(self.path):
                self._folder.check_room(is_unasked=True)
                name = f"{self._game_name}-{date.today()}-{os.urandom(5).hex()}.jsonl"
                self.path = self._folder.kept / name
            self._start_journal(game)

    def _read(self, data: bytes) -> AnyGame:
        game = journal.read(data.decode(errors="replace"))
        if game.name != self._game_name:
            raise StorageError(f"it holds a game of {game.type.title}")
        return game

    def _recover(self, data: bytes, error: StorageError) -> StorageError:
        """Go on from as much as could be read. Returns the error to tell the player."""
        game = error.partial if error.partial and error.partial.name == self._game_name else None
        self._damaged, hint = data, ""
        if game:
            game.remove_tag(PARTIAL_TAG)
        with suppress(StorageError, OSError):  # The first change will try again, and report.
            hint = f"; see kept/{self._keep_damaged(data)}"
            if game:
                self._start_journal(game)
            else:
                self.path.unlink()
                self.close()
        told = StorageError(f"{error.reason.rstrip('.')}{hint}")
        told.partial = game
        return told

    def _keep_damaged(self, data: bytes) -> str:
        kept = self._folder.keep_bytes(data, f"unreadable-{self._game_name}", ".jsonl")
        self._damaged = None
        return kept.name

    def _start_journal(self, game: AnyGame) -> None:
        if self._damaged is not None:
            self._keep_damaged(self._damaged)
        fresh = Journal(game)
        make_folder(self.path.parent)
        with atomic_write(self.path) as file:
            file.write(fresh.first_line.encode())
            file.flush()
            ours = FileIO(os.dup(file.fileno()), "a")
        if self._file:
            self._file.close()
        self._file, self._journal, self._lines = ours, fresh, 0

    def _is_ours(self) -> bool:
        return self._file is not None and is_at(self._file, self.path)

    @contextmanager
    def _locked(self) -> Iterator[None]:
        """Keep other copies out between looking at the file and changing it."""
        if self._lock:
            self._lock.close()
        self._lock = None
        with suppress(OSError):  # Nothing can be written here, as the caller will find.
            make_private(self._folder.autosaves)
            self._lock = FileIO(self._lock_path, "a")
            wait_for_lock(self._lock, time.monotonic() + LOCK_PATIENCE)
        try:
            yield
        finally:
            if self._lock:  # It stays open, to tell this folder from a later one of its name.
                try_lock(self._lock, fcntl.LOCK_UN)
