"""The index of the games in some files, by position. It is only a cache of what they say."""

import hashlib
import os
import shutil
import sys
import time
import zlib
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import compress, count
from operator import add
from pathlib import Path
from typing import Any, NamedTuple, Self, TypeVar

from engines.explorer.batch import Batch, DamagedError
from engines.explorer.game_filter import GameFilter
from engines.explorer.positions import Kind, Position, keys_for
from engines.explorer.rows import RESULTS
from engines.explorer.scanning import batches_of
from engines.formats.errors import StorageError, from_system
from engines.locks import wait_for_lock
from engines.storage.atomic import atomic_write
from engines.storage.guard import Stamp

T = TypeVar("T")

VERSION = 1  # Raise it when the layout changes, or when any game would be read differently.
MAX_INDEXES = 30  # In one cache. Those that were built longest ago make room.
_LOCK = "lock"
_PATIENCE = 0.2  # Seconds between looks at what another copy has indexed.
_ANY_GAME = GameFilter()


class MoveCount(NamedTuple):
    """A move from a position, and how its games ended. The rest of `games` are unfinished."""

    move: Any
    games: int
    first: int
    drawn: int
    second: int

    def joined(self, other: Self) -> Self:
        """Return this move with another's games added to its own."""
        return type(self)(self.move, *map(add, self[1:], other[1:]))


class Explored(NamedTuple):
    """The games that reach a position, even to end there, and their moves, commonest first."""

    games: int
    moves: list[MoveCount]


class Index:
    """Answers from the games that are indexed so far. They are numbered from 1, through all files.

    An answer that meets damage leaves that part out, and the index is then no longer complete.
    """

    def __init__(self, files: Sequence[Path], cache: Path | None, encoding: str = "") -> None:
        """Open what `cache` has for these files. Without a cache, it is built in memory."""
        self.files, self.cache, self.encoding = list(files), cache, encoding
        names = b"\0".join(os.fsencode(os.path.abspath(file)) for file in files)  # noqa: PTH100
        self._folder = cache and cache / hashlib.sha256(names).hexdigest()[:24]
        self._batches: list[Batch] = []
        self._stamp = 0
        self.refresh()

    # How far it has come.

    @property
    def games(self) -> int:
        """How many games are indexed, with the bad ones."""
        return sum(batch.summary.games for batch in self._batches)

    @property
    def progress(self) -> float:
        """The share of the files that is indexed, from 0 to 1."""
        return self._batches[-1].summary.progress if self._batches else 0

    @property
    def is_complete(self) -> bool:
        return self.progress == 1

    @property
    def faults(self) -> list[str]:
        """A message for each bad game, which names its file, line and number."""
        return [fault for batch in self._batches for fault in batch.summary.faults]

    @property
    def kinds(self) -> list[Kind]:
        """The kinds of game that it has, the commonest first."""
        counts = sum((batch.kinds for batch in self._batches), Counter[Kind]())
        return [kind for kind, _ in counts.most_common()]

    # Answers.

    def explore(self, position: Position, game_filter: GameFilter = _ANY_GAME) -> Explored:
        """Count the games that reach a position, and the moves that they played there.

        Moves that are mirror images on a symmetric board count as one, the most played of them.
        """
        keys = keys_for(position.kind)
        key, symmetries = keys.locate(position.board)
        results: dict[int, list[int]] = defaultdict(lambda: [0] * len(RESULTS))
        for _, tally in self._ask(lambda batch: batch.tally(key, game_filter)):
            for number, result, games in tally:
                results[number][result] += games
        counts = [
            MoveCount(move, sum(ends), *ends[:3])
            for move in keys.candidates(position.board, results)
            if (ends := results.get(keys.number(move, symmetries[0])))
        ]
        counts.sort(key=_commonest_first)
        twins: dict[int, MoveCount] = {}
        for each in counts:
            least = min([keys.number(each.move, symmetry) for symmetry in symmetries])
            twins[least] = twins[least].joined(each) if least in twins else each
        moves = sorted(twins.values(), key=_commonest_first)
        return Explored(sum(map(sum, results.values())), moves)

    def games_at(self, position: Position, game_filter: GameFilter = _ANY_GAME) -> dict[int, int]:
        """Return the games that reach a position, by number, each with its ply there."""
        key = keys_for(position.kind).key(position.board)
        answers = self._ask(lambda batch: batch.visits(key, game_filter))
        return {first + place: ply for first, visits in answers for place, ply in visits}

    def fitting(self, game_filter: GameFilter) -> Iterator[list[int]]:
        """Yield the numbers of the games that fit, in slices that each take a few milliseconds."""
        for first, fits in self._ask(lambda batch: batch.sifted(game_filter)):
            yield list(compress(count(first), fits))

    def place_of(self, number: int) -> tuple[Path, int]:
        """Return a game's file, and its number there."""
        files = [file for batch in self._batches for file in batch.summary.files]
        first, place = files[bisect_right(files, number, key=lambda file: file[0]) - 1]
        return self.files[place], number - first + 1

    def _ask(self, question: Callable[[Batch], T]) -> Iterator[tuple[int, T]]:
        """Yield each batch's answer, after the number of its first game."""
        first = 1
        for place, batch in enumerate(self._batches):
            try:
                yield first, question(batch)
            except DamagedError:
                del self._batches[place:]
                if isinstance(batch.source, Path):
                    with suppress(OSError):
                        batch.source.unlink()
            first += batch.summary.games

    # Building.

    def refresh(self) -> None:
        """Forget everything if a file has changed, and take in what any process has indexed."""
        versions = (tuple(Stamp.of(file)) for file in self.files)
        stamp = (VERSION, sys.byteorder, self.encoding, *versions)
        if self._stamp != (checksum := zlib.crc32(repr(stamp).encode())):
            self._stamp, self._batches = checksum, []
        with suppress(DamagedError):
            while self._folder and not self.is_complete:
                self._batches.append(Batch(self._folder / str(self.games), self._stamp))

    def build(self) -> Iterator[None]:
        """Index the rest, and yield after each batch. Raises `StorageError` if the cache fails.

        Only one process builds at a time. Any other follows it, and takes over if it stops.
        """
        if not self._folder:
            for data in self._rest():
                self._batches.append(Batch(data, self._stamp))
                yield
            return
        try:
            self._folder.parent.mkdir(0o700, parents=True, exist_ok=True)
            self._folder.mkdir(0o700, exist_ok=True)
            with (self._folder / _LOCK).open("ab") as lock:
                while not wait_for_lock(lock, time.monotonic() + _PATIENCE):
                    self.refresh()
                    yield
                self.refresh()
                self._make_room(self._folder)
                for data in self._rest():
                    with atomic_write(path := self._folder / str(self.games)) as file:
                        file.write(data)
                    self._batches.append(Batch(path, self._stamp))
                    yield
        except OSError as error:
            raise from_system(error, str(self.cache)) from None
        except DamagedError:
            raise StorageError("the index cannot be read back", file=str(self.cache)) from None

    def _rest(self) -> Iterator[bytes]:
        if not self.is_complete:
            yield from batches_of(self.files, self.encoding, self.games, self._stamp)

    def _make_room(self, folder: Path) -> None:
        """Remove this index's stale batches, and the oldest of the other indexes."""
        wanted = {folder / _LOCK, *(batch.source for batch in self._batches)}
        for path in set(folder.iterdir()) - wanted:
            path.unlink(missing_ok=True)
        with suppress(OSError):  # Another copy may be at it too.
            others = [lock.parent for lock in folder.parent.glob(f"{24 * '[0-9a-f]'}/{_LOCK}")]
            others.remove(folder)
            for old in sorted(others, key=os.path.getmtime, reverse=True)[MAX_INDEXES - 1 :]:
                shutil.rmtree(old)


def _commonest_first(count: MoveCount) -> tuple[int, Any]:
    return -count.games, count.move
