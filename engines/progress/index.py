"""An index of the results and mistakes in a player's game files.

The files are the truth. The index is brought up to date whenever it is opened, and one that is
missing or damaged is built again, so deleting it loses nothing.
"""

import json
import os
import time
import weakref
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import Any, NamedTuple

from engines.core.board import Side
from engines.formats.errors import StorageError
from engines.formats.gamefile import GameFile
from engines.progress import index_file
from engines.progress.mistakes import Mistake, is_played_here, mistakes_in, name_key
from engines.progress.results import Result, result_of
from engines.progress.statistics import Statistics
from engines.storage.folder import SavesFolder, make_folder

_VERSION = 3  # A change to the tables takes a new number.
_NAME = f"index-{_VERSION}.sqlite"
_SUFFIXES = (b".json", b".jsonl", b".pgn")
_MAX_FILE_SIZE = 20 << 20  # A larger file is somebody's database, and not a player's saves.
_SETTLING_TIME = 2 * 10**9  # Nanoseconds. A folder could change again within one tick of its clock.
_FEW_FILES = 1_000  # Up to so many, each is looked at. Beyond, only those in a folder that changed.
# A stray is a record that Parlour kept unasked. It may be anybody's game that was opened here.
_COPY = "folder, name, number, modified, is_stray"
_MAKER = "id, side, is_stray, is_played_here, player"  # Of a mistake.
_MISTAKE = ", ".join(Mistake._fields)
_TABLES = (
    "TABLE folders (folder PRIMARY KEY, stamp)",
    "TABLE files (folder, name, stamp, PRIMARY KEY (folder, name))",
    f"TABLE results ({_COPY}, {', '.join(Result._fields)})",
    f"TABLE mistakes (folder, name, modified, {_MAKER}, {_MISTAKE})",
    "TABLE statistics (game PRIMARY KEY, json)",
    "INDEX results_by_file ON results (folder, name)",
    "INDEX mistakes_by_file ON mistakes (folder, name)",
    "INDEX results_by_id ON results (id)",
    "INDEX results_by_time ON results (finished, modified)",
    # Of the copies of one game, that with the latest ending counts, and then one with a review.
    # A table's game also has the opponent's copy, so the side is that of the finished game's file.
    """VIEW games AS SELECT * FROM results AS copy WHERE rowid = (
        SELECT rowid FROM results AS other WHERE id = copy.id AND (NOT is_stray OR EXISTS (
            SELECT * FROM results WHERE (id, side, score) = (other.id, other.side, other.score)
            AND NOT is_stray
        ))
        ORDER BY side NOT IN (
            SELECT side FROM results WHERE id = other.id AND folder LIKE 'finished%'
        ), finished DESC, blunders IS NULL, folder NOT LIKE 'finished%', modified DESC LIMIT 1
    )""",
)


class Listed(NamedTuple):
    """A result, and where its game is."""

    result: Result
    path: Path
    number: int  # Among the games of its file.


class GameIndex:
    """Answers questions about all of a player's games, without reading each file again."""

    def __init__(self, folder: SavesFolder) -> None:
        self._folder, path = folder, folder.autosaves / _NAME
        self._database = index_file.load(path)
        weakref.finalize(self, self._database.close)
        with self._database:
            if not self._ask("SELECT 1 FROM sqlite_master"):
                for definition in _TABLES:
                    self._database.execute(f"CREATE {definition}")
            self._update()
        if self._database.total_changes and folder.path.is_dir():
            with suppress(StorageError):
                make_folder(path.parent)
                index_file.store(self._database, path)
            _remove_older_indexes(path.parent)

    def statistics(self, game_name: str) -> Statistics:
        rows = self._ask("SELECT json FROM statistics WHERE game = ?", game_name)
        return Statistics(**json.loads(rows[0][0])) if rows else Statistics()

    def has(self, game_id: str) -> bool:
        """Whether a game is one of the player's finished ones."""
        return bool(self._ask("SELECT 1 FROM games WHERE id = ?", game_id))

    def listing(self, start: int, count: int) -> list[Listed]:
        """Return some of the finished games, the latest first."""
        columns, order = ", ".join(Result._fields), "finished DESC, modified DESC"
        query = f"SELECT folder, name, number, {columns} FROM games ORDER BY {order} LIMIT ?, ?"
        return [
            Listed(Result(*fields), self._folder.path / folder / os.fsdecode(name), number)
            for folder, name, number, *fields in self._ask(query, start, count)
        ]

    def mistakes(self, game_name: str, names: Iterable[str] = ()) -> list[Mistake]:
        """Return the player's own mistakes in one game, the latest games' first.

        `names` are those that the player has in games that were not played here.
        """
        keys = set(filter(None, map(name_key, names)))
        is_own_side = "SELECT side = mistakes.side FROM games WHERE id = mistakes.id"
        is_own = f"is_played_here AND coalesce(({is_own_side}), NOT is_stray OR id = '')"
        query = f"SELECT {is_own}, player, {_MISTAKE} FROM mistakes WHERE game = ?"
        rows = self._ask(f"{query} ORDER BY modified DESC, rowid", game_name)
        found = (Mistake(*fields) for own, player, *fields in rows if own or player in keys)
        return list({mistake.key: mistake for mistake in found}.values())

    def _ask(self, query: str, *values: object) -> list[Any]:
        return self._database.execute(query, values).fetchall()

    # Catching up with the files.

    def _update(self) -> None:
        run = self._database.execute
        known = dict(run("SELECT folder, stamp FROM folders"))
        present = {folder: self._stamp_of(folder) for folder in self._folders()}
        are_few = not run("SELECT 1 FROM files LIMIT 1 OFFSET ?", (_FEW_FILES,)).fetchone()
        changed_games: set[str] = set()
        for folder in known.keys() | present.keys():
            stamp = present.get(folder)
            if are_few or stamp is None or stamp != known.get(folder):
                changed_games |= self._update_folder(folder)
            if folder not in present:
                run("DELETE FROM folders WHERE folder = ?", (folder,))
            elif folder not in known or stamp != known[folder]:
                run("REPLACE INTO folders VALUES (?, ?)", (folder, stamp))
        for game in changed_games:
            query = "SELECT score, level, help, blunders FROM games WHERE game = ?"
            total = Statistics.of(run(f"{query} ORDER BY finished, modified", (game,)))
            run("REPLACE INTO statistics VALUES (?, ?)", (game, json.dumps(asdict(total))))

    def _folders(self) -> Iterator[str]:
        saves = self._folder
        yield from (".", saves.kept.name, saves.autosaves.name, saves.finished.name)
        with suppress(OSError):
            for month in saves.finished.iterdir():
                if month.name.isascii() and month.is_dir():
                    yield f"{saves.finished.name}/{month.name}"

    def _stamp_of(self, folder: str) -> str | None:
        """Return what changes whenever a file in a folder is written, or None if nothing does."""
        try:
            status = (self._folder.path / folder).stat()
        except OSError:
            return "absent"
        is_settled = time.time_ns() - status.st_mtime_ns > _SETTLING_TIME
        is_appended_to = folder == self._folder.autosaves.name
        return (
            f"{status.st_ino} {status.st_mtime_ns}" if is_settled and not is_appended_to else None
        )

    def _update_folder(self, folder: str) -> set[str]:
        """Read the files that have changed. Returns the games whose results may have."""
        run, changed_games = self._database.execute, set[str]()
        known = dict(run("SELECT name, stamp FROM files WHERE folder = ?", (folder,)))
        present = dict(_files_in(self._folder.path / folder))
        for name in {name for name, _ in known.items() ^ present.items()}:
            file = (folder, name)
            games = "SELECT game FROM results WHERE folder = ? AND name = ?"
            changed_games.update(game for (game,) in run(games, file))
            for table in ("files", "results", "mistakes"):
                run(f"DELETE FROM {table} WHERE folder = ? AND name = ?", file)
            if name in present:
                self._insert("files", *file, present[name])
                with suppress(StorageError):
                    self._read(folder, name, modified=int(present[name].split()[0]))
                changed_games.update(game for (game,) in run(games, file))
        return changed_games

    def _read(self, folder: str, name: bytes, modified: int) -> None:
        file = GameFile.open(self._folder.path / folder / os.fsdecode(name))
        is_unasked = folder in (self._folder.kept.name, self._folder.autosaves.name)
        for entry in (entry for entry in file if "parlour" in entry.raw.lower()):
            with suppress(StorageError):
                game = file.load(entry)
                is_stray = is_unasked and game.is_record
                if result := result_of(game):
                    self._insert("results", folder, name, entry.number, modified, is_stray, *result)
                for side in Side:
                    maker = is_played_here(game, side), name_key(game.players[side].name)
                    copy = folder, name, modified, game.scorecard.id, side, is_stray
                    for mistake in mistakes_in(game, side):
                        self._insert("mistakes", *copy, *maker, *mistake)

    def _insert(self, table: str, *values: object) -> None:
        self._database.execute(
            f"INSERT INTO {table} VALUES ({','.join('?' * len(values))})", values
        )


def _remove_older_indexes(folder: Path) -> None:
    with suppress(OSError):
        for version in range(1, _VERSION):
            for path in folder.glob(f"index-{version}.sqlite*"):  # With SQLite's journal.
                path.unlink()


def _files_in(folder: Path) -> Iterator[tuple[bytes, str]]:
    """Yield the name of each file that may hold games, with its time and size."""
    with suppress(OSError), os.scandir(os.fsencode(folder)) as entries:
        for entry in entries:
            if entry.name.lower().endswith(_SUFFIXES):
                with suppress(OSError):
                    status = entry.stat()
                    if entry.is_file() and status.st_size <= _MAX_FILE_SIZE:
                        yield entry.name, f"{status.st_mtime_ns} {status.st_size}"
