"""An index of the games, results and mistakes in a player's files.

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
from engines.core.game import AnyGame
from engines.formats.errors import StorageError
from engines.formats.gamefile import GameFile
from engines.formats.suffixes import is_name_of_games
from engines.progress import index_file
from engines.progress.mistakes import Mistake, is_played_here, mistakes_in, name_key
from engines.progress.results import Result, result_of
from engines.progress.statistics import Statistics
from engines.progress.summary import Summary, identity_of, summarise
from engines.storage.folder import SavesFolder
from engines.storage.paths import make_folder
from engines.storage.trash import Trash, mark_of

_VERSION = 5  # A change to the tables takes a new number.
_NAME = f"index-{_VERSION}.sqlite"
_SUFFIXES = (".json", ".jsonl", ".pgn")  # Of the files that can hold a result.
_MAX_FILE_SIZE = 20 << 20  # A larger file is somebody's database, and not a player's saves.
_SETTLING_TIME = 2 * 10**9  # Nanoseconds. A folder could change again within one tick of its clock.
_FEW_FILES = 1_000  # Up to so many, each is looked at. Beyond, only those in a folder that changed.
# A stray is a record that Parlour kept unasked. It may be anybody's game that was opened here.
_COPY = "folder, name, number, modified, is_stray, mark"
_MAKER = "id, side, is_stray, is_played_here, player"  # Of a mistake.
# A copy is a whole file, with the number 0, or a game with a result in a file of several.
_LISTED = "folder, name, number, identity, time, modified, mark"
_MISTAKE = ", ".join(Mistake._fields)
_TABLES = (
    "TABLE folders (folder PRIMARY KEY, stamp)",
    "TABLE files (folder, name, stamp, PRIMARY KEY (folder, name))",
    f"TABLE results ({_COPY}, {', '.join(Result._fields)})",
    f"TABLE mistakes (folder, name, modified, {_MAKER}, {_MISTAKE})",
    f"TABLE copies ({_LISTED}, {', '.join(Summary._fields)})",
    "TABLE removed (mark PRIMARY KEY)",
    "TABLE statistics (game PRIMARY KEY, json)",
    "INDEX results_by_file ON results (folder, name)",
    "INDEX mistakes_by_file ON mistakes (folder, name)",
    "INDEX results_by_id ON results (id)",
    "INDEX copies_by_file ON copies (folder, name)",
    "INDEX copies_by_identity ON copies (identity)",
    "INDEX copies_by_time ON copies (time, modified)",
    # Of the copies of one game, that with the latest ending counts, and then one with a review.
    # A table's game also has the opponent's copy, so the side is that of the finished game's file.
    """VIEW games AS SELECT * FROM results AS copy WHERE mark NOT IN removed AND rowid = (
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
    """One of the player's games, however many copies of it there are, or a file of several."""

    summary: Summary
    result: Result | None  # If it counts in the statistics.
    time: float  # When it ended, or else when it was written, in seconds since 1970.
    path: Path  # Of its latest version.
    number: int  # Among the games of that file, or 0 if it is the whole file.
    files: list[Path]  # Those that hold it and nothing else.
    named: list[Path]  # Those of them that the player has named.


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

    def copies_from_table(self, table_id: str) -> list[Path]:
        """Return the copies that were kept of a table's unfinished games, the latest first."""
        query = "SELECT name FROM copies WHERE (table_id, folder) = (?, ?) ORDER BY modified DESC"
        kept = self._folder.kept
        return [kept / os.fsdecode(name) for (name,) in self._ask(query, table_id, kept.name)]

    def listing(self) -> Iterator[Listed]:
        """Yield each game once, the latest first. The work is done as they are asked for."""
        seen = set[str]()
        order = "time DESC, modified DESC"
        query = f"SELECT rowid, identity, mark, folder, time FROM copies ORDER BY {order}"
        for row, identity, mark, folder, time_listed in self._database.execute(query):
            # Two saves of a game that has no id are alike for now, but each goes its own way.
            is_alone = not mark and folder == "."
            if is_alone or identity not in seen:
                seen.add(identity)
                if listed := self._listed(identity, time_listed, row if is_alone else None):
                    yield listed

    def marks_of(self, listed: Listed) -> list[str]:
        """Return the marks by which the trash knows each ending that a game's copies have."""
        query = "SELECT DISTINCT mark FROM results WHERE id = ?"
        return [mark for (mark,) in self._ask(query, listed.result.id)] if listed.result else []

    def _listed(self, identity: str, time_listed: float, save: int | None) -> Listed | None:
        """Gather a game's copies. Of its saves without an id, only the row `save` is taken."""
        copies = self._ask(
            f"""SELECT rowid, mark, folder, name, number, {", ".join(Summary._fields)} FROM copies
            WHERE identity = ? AND NOT (number AND mark IN removed)
            ORDER BY rowid IS NOT ?, number > 0, modified DESC""",
            identity,
            save,
        )
        others = [each for each in copies if not each[1] and each[2] == "." and each[0] != save]
        if not copies or (others and save is None):
            return None
        places = [
            (self._folder.path / folder / os.fsdecode(name), number)
            for _, _, folder, name, number, *_ in (each for each in copies if each not in others)
        ]
        files = [path for path, number in places if not number]
        named = [path for path in files if path.parent == self._folder.path]
        counted = self._ask(f"SELECT {', '.join(Result._fields)} FROM games WHERE id = ?", identity)
        result = Result(*counted[0]) if counted else None
        return Listed(Summary(*copies[0][5:]), result, time_listed, *places[0], files, named)

    def mistakes(self, game_name: str, names: Iterable[str] = ()) -> list[Mistake]:
        """Return the player's own mistakes in one game, the latest games' first.

        `names` are those that the player has in games that were not played here.
        """
        keys = set(filter(None, map(name_key, names)))
        is_own_side = "SELECT side = mistakes.side FROM games WHERE id = mistakes.id"
        is_own = f"is_played_here AND coalesce(({is_own_side}), NOT is_stray OR id = '')"
        is_removed = "SELECT 1 FROM results WHERE id = mistakes.id AND mark IN removed"
        is_wanted = f"game = ? AND (NOT EXISTS ({is_removed}) OR EXISTS ({is_own_side}))"
        query = f"SELECT {is_own}, player, {_MISTAKE} FROM mistakes WHERE {is_wanted}"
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
        changed_games = self._update_removed()
        for folder in known.keys() | present.keys():
            stamp = present.get(folder)
            if are_few or stamp is None or stamp != known.get(folder):
                changed_games |= self._update_folder(folder)
            if folder not in present:
                run("DELETE FROM folders WHERE folder = ?", (folder,))
            elif folder not in known or stamp != known[folder]:
                run("REPLACE INTO folders VALUES (?, ?)", (folder, stamp))
        for game in changed_games:
            query = "SELECT score, level, friend, help, blunders FROM games WHERE game = ?"
            total = Statistics.of(run(f"{query} ORDER BY finished, modified", (game,)))
            run("REPLACE INTO statistics VALUES (?, ?)", (game, json.dumps(asdict(total))))

    def _update_removed(self) -> set[str]:
        """Note which results are in the trash. Returns the games whose results may have changed."""
        marks = Trash(self._folder).marks()
        if marks == {mark for (mark,) in self._ask("SELECT mark FROM removed")}:
            return set()
        self._database.execute("DELETE FROM removed")
        self._database.executemany("INSERT INTO removed VALUES (?)", zip(marks))
        return {game for (game,) in self._ask("SELECT game FROM statistics")}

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
            for table in ("files", "results", "mistakes", "copies"):
                run(f"DELETE FROM {table} WHERE folder = ? AND name = ?", file)
            if name in present:
                self._insert("files", *file, present[name])
                with suppress(StorageError):
                    self._read(folder, name, *map(int, present[name].split()))
                changed_games.update(game for (game,) in run(games, file))
        return changed_games

    def _read(self, folder: str, name: bytes, modified: int, size: int) -> None:
        path, is_large = self._folder.path / folder / os.fsdecode(name), size > _MAX_FILE_SIZE
        summary, game = (Summary(remark="A large file"), None) if is_large else summarise(path)
        if game:
            self._note_game(folder, name, 0, modified, game, summary)
            return
        if folder != self._folder.autosaves.name:
            identity, time_listed = f"{folder}/{name!r}", modified / 1e9
            self._insert("copies", folder, name, 0, identity, time_listed, modified, "", *summary)
        if not is_large and path.suffix.lower() in _SUFFIXES:
            file = GameFile.open(path)
            for entry in (entry for entry in file if "parlour" in entry.raw.lower()):
                with suppress(StorageError):
                    game = file.load(entry)
                    self._note_game(folder, name, entry.number, modified, game, Summary.of(game))

    def _note_game(
        self, folder: str, name: bytes, number: int, modified: int, game: AnyGame, summary: Summary
    ) -> None:
        is_on_a_tab, card = folder == self._folder.autosaves.name, game.scorecard
        is_stray = (is_on_a_tab or folder == self._folder.kept.name) and game.is_record
        place, mark = (folder, name, number), mark_of(card) if card.id else ""
        if result := result_of(game):
            self._insert("results", *place, modified, is_stray, mark, *result)
        if not is_on_a_tab and (result or not number):
            time_listed = result.finished if result else modified / 1e9
            self._insert("copies", *place, identity_of(game), time_listed, modified, mark, *summary)
        for side in Side:
            maker = is_played_here(game, side), name_key(game.players[side].name)
            copy = folder, name, modified, card.id, side, is_stray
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


def _may_be_listed(name: str) -> bool:
    is_usual = name.lower().endswith(_SUFFIXES)
    return not name.startswith(".") and (is_usual or is_name_of_games(Path(name)))


def _files_in(folder: Path) -> Iterator[tuple[bytes, str]]:
    """Yield the name of each file that may hold games, with its time and size."""
    with suppress(OSError), os.scandir(os.fsencode(folder)) as entries:
        for entry in entries:
            if _may_be_listed(os.fsdecode(entry.name)):
                with suppress(OSError):
                    status = entry.stat()
                    if entry.is_file():
                        yield entry.name, f"{status.st_mtime_ns} {status.st_size}"
