"""Going through files, and packing their games into batches."""

import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from engines.explorer.batch import MAX_GAMES, packed
from engines.explorer.digests import Digest
from engines.formats.errors import StorageError, from_system
from engines.formats.gamefile import GameFile

# A batch ends early if its games are slow to read, so that there is soon something to show.
_FIRST_SECONDS, _GROWTH, _MOST_SECONDS = 0.3, 1.3, 10.0
_NEARLY_ALL = 0.999


def batches_of(files: Sequence[Path], encoding: str, done: int, stamp: int) -> Iterator[bytes]:
    """Yield the batches of all the games but the first `done`."""
    digests: list[Digest] = []
    starts: list[tuple[int, int]] = []
    number, seconds = 0, _FIRST_SECONDS
    deadline = time.monotonic() + seconds
    for place, path in enumerate(files):
        if number >= done:
            starts.append((number + 1, place))
        for digest, share in _digests(path, encoding, number, done):
            number += 1
            if digest is None:
                continue
            digests.append(digest)
            if len(digests) == MAX_GAMES or time.monotonic() > deadline:
                progress = min((place + share()) / len(files), _NEARLY_ALL)
                yield packed(digests, progress, starts, stamp)
                digests, starts, seconds = [], [], min(seconds * _GROWTH, _MOST_SECONDS)
                deadline = time.monotonic() + seconds
    yield packed(digests, 1, starts, stamp)


def _digests(
    path: Path, encoding: str, number: int, done: int
) -> Iterator[tuple[Digest | None, Callable[[], float]]]:
    """Yield each game's digest, with a function that tells what share of the file has been read.

    The games count on from `number`, and those up to `done` have None for a digest.
    A file that cannot be read, or read on, counts as one more bad game.
    """
    try:
        try:
            stream, size = path.open("rb"), path.stat().st_size
        except OSError as error:
            raise from_system(error, str(path)) from None

        def share() -> float:
            is_measurable = size and not stream.closed and stream.seekable()
            return stream.raw.tell() / size if is_measurable else 1

        with stream:
            file = GameFile(stream, path.name, path, encoding=encoding, is_one_pass=True)
            for entry in file:
                number += 1
                digest = Digest.of_entry(file, entry, number) if number > done else None
                yield digest, share
    except StorageError as error:
        digest = Digest(None, "", fault=str(error)) if number >= done else None
        yield digest, lambda: 1
