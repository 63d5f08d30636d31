"""The index of some thousands of consecutive games. It is written once, and read part by part.

    [ table ][ summary ][ labels ][ bucket 0 ] ... [ bucket 1023 ]

The table has each part's start, length and checksum. A bucket holds the sorted rows that share
their first ten bits, and then each row's game. So a question reads and checks only one bucket.
Each checksum begins from a stamp of the indexed files, so a stale part looks like a damaged one.
"""

import json
import os
import struct
import sys
import zlib
from array import array
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import accumulate, compress, pairwise
from pathlib import Path
from typing import NamedTuple

from engines.core.board import Size
from engines.explorer.digests import Digest
from engines.explorer.game_filter import GameFilter
from engines.explorer.positions import NO_MOVE, Kind
from engines.explorer.rows import KEY_SHIFT, PLY_MASK, RESULT_SHIFT, RESULTS

try:
    from engines.explorer.kernel import core
except ImportError:
    core = None  # type: ignore[assignment]

MAX_GAMES = 8192  # So that a filter goes through a batch in under 10 ms.

_SUMMARY, _LABELS, _FIRST_BUCKET = range(3)
_BUCKET_SHIFT, _BUCKETS = 54, 1024
_PLACE = struct.Struct("<III")
_LONGEST_PART = 64 << 20  # A damaged length must not fill the memory.
_ROW_BYTES, _GAME_BYTES = 8, 2


class DamagedError(Exception):
    """A batch is missing, stale or damaged."""


class Summary(NamedTuple):
    """What is known of a batch as soon as it is opened."""

    games: int
    progress: float  # The share of all the files' bytes that is indexed. Only the last has 1.
    faults: list[str]
    files: list[tuple[int, int]]  # For each that begins here: its first game, and its own place.
    kinds: Sequence[tuple[str, tuple[int, int], int]]  # With the number of games of each.


def packed(
    digests: Sequence[Digest], progress: float, files: list[tuple[int, int]], stamp: int
) -> bytes:
    """Return the bytes of the batch of some games."""
    by_kind = defaultdict(list)
    for game, digest in enumerate(digests):
        by_kind[digest.kind].append(game)
    faults = [digest.fault for digest in digests if digest.fault]
    kinds = [(*kind, len(games)) for kind, games in by_kind.items() if kind]
    labels = "\n".join([json.dumps(list(by_kind.items())), *[each.label for each in digests]])
    summary = json.dumps(Summary(len(digests), progress, faults, files, kinds)).encode()
    parts = [summary, zlib.compress(labels.encode(errors="replace"), 1), *_buckets(digests)]
    starts = accumulate(map(len, parts), initial=len(parts) * _PLACE.size)
    seeds = [stamp, *(zlib.crc32(summary, stamp) + number for number in range(1, len(parts)))]
    table = map(_PLACE.pack, starts, map(len, parts), map(zlib.crc32, parts, seeds))
    return b"".join([*table, *parts])


def _buckets(digests: Sequence[Digest]) -> Iterator[bytes]:
    rows, games = array("Q", b"".join([digest.rows for digest in digests])), array("H")
    for game, digest in enumerate(digests):
        count = len(digest.rows) // _ROW_BYTES
        games.frombytes(game.to_bytes(_GAME_BYTES, sys.byteorder) * count)
    if core:
        core.sort_together(rows, games)
    else:
        order = sorted(range(len(rows)), key=rows.__getitem__)
        rows, games = array("Q", sorted(rows)), array("H", map(games.__getitem__, order))
    edges = (bisect_left(rows, bucket << _BUCKET_SHIFT) for bucket in range(_BUCKETS + 1))
    for low, high in pairwise(edges):
        yield rows[low:high].tobytes() + games[low:high].tobytes()


def _count_fitting(fits: bytes, games: Sequence[int]) -> int:
    return core.count_fitting(fits, games) if core else sum(map(fits.__getitem__, games))


def _kind(name: str, size: tuple[int, int]) -> Kind:
    return Kind(name, Size(*size))


class Batch:
    """A batch's games, which count from 0. Any method may raise `DamagedError`."""

    def __init__(self, source: Path | bytes, stamp: int) -> None:
        self.source = source
        self._seed = stamp
        summary = self._part(_SUMMARY)
        self._seed = zlib.crc32(summary, stamp)  # So that no other batch's part can pass.
        self.summary = Summary(*json.loads(summary))
        self.kinds = Counter({_kind(name, size): games for name, size, games in self.summary.kinds})
        self._last_sifted = (GameFilter(), b"\1" * self.summary.games)

    def sifted(self, game_filter: GameFilter) -> bytes:
        """Return a byte for each game, which is 1 if it fits a filter. The last answer is kept."""
        if game_filter != self._last_sifted[0]:
            fits = bytearray(self.summary.games)
            for game in self._fitting(game_filter):
                fits[game] = 1
            self._last_sifted = (game_filter, bytes(fits))
        return self._last_sifted[1]

    def tally(self, key: int, game_filter: GameFilter) -> list[tuple[int, int, int]]:
        """Return each move's number and result in a position, with how many games have both."""
        rows, games = self._rows_at(key)
        fits = self.sifted(game_filter) if rows and game_filter else None
        tally, low = [], 0
        while low < len(rows):
            high = bisect_left(rows, (rows[low] | PLY_MASK) + 1, low)
            move, result = divmod(rows[low] >> RESULT_SHIFT, len(RESULTS))
            if count := _count_fitting(fits, games[low:high]) if fits else high - low:
                tally.append((move & NO_MOVE, result, count))
            low = high
        return tally

    def visits(self, key: int, game_filter: GameFilter) -> list[tuple[int, int]]:
        """Return each game that reaches a position, in order, with the ply at which it does."""
        rows, games = self._rows_at(key)
        visits = zip(games, map(PLY_MASK.__and__, rows), strict=True)
        return sorted(compress(visits, map(self.sifted(game_filter).__getitem__, games)))

    def _fitting(self, game_filter: GameFilter) -> Iterator[int]:
        by_kind, *labels = zlib.decompress(self._part(_LABELS)).decode().split("\n")
        for kind, all_games in json.loads(by_kind):
            for clause in game_filter.clauses(kind and _kind(*kind)):
                games = all_games
                for keys in clause.positions:
                    reaching = set[int]().union(*(self._rows_at(key)[1] for key in keys))
                    games = reaching.intersection(games)
                for pattern in clause.patterns:
                    found = map(pattern.search, map(labels.__getitem__, games))
                    games = list(compress(games, found))
                yield from games

    def _rows_at(self, key: int) -> tuple[Sequence[int], Sequence[int]]:
        bucket = memoryview(self._part(_FIRST_BUCKET + (key << KEY_SHIFT >> _BUCKET_SHIFT)))
        middle = len(bucket) // (_ROW_BYTES + _GAME_BYTES) * _ROW_BYTES
        rows, games = bucket[:middle].cast("Q"), bucket[middle:].cast("H")
        low, high = bisect_left(rows, key << KEY_SHIFT), bisect_left(rows, key + 1 << KEY_SHIFT)
        return rows[low:high], games[low:high]

    def _part(self, number: int) -> bytes:
        try:
            part, checksum = _read_part(self.source, number)
        except (OSError, struct.error):
            raise DamagedError from None
        if zlib.crc32(part, self._seed + number) != checksum:
            raise DamagedError
        return part


def _read_part(source: Path | bytes, number: int) -> tuple[bytes, int]:
    """Return a part and its checksum. No file is kept open, since there may be hundreds."""
    if isinstance(source, bytes):
        start, length, checksum = _PLACE.unpack_from(source, number * _PLACE.size)
        return source[start : start + length], checksum
    file = os.open(source, os.O_RDONLY)
    try:
        start, length, checksum = _PLACE.unpack(os.pread(file, _PLACE.size, number * _PLACE.size))
        return os.pread(file, min(length, _LONGEST_PART), start), checksum
    finally:
        os.close(file)
