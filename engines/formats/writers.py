"""Turning games into the bytes of a file."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain, islice
from pathlib import PurePath

from engines.core.game import AnyGame
from engines.core.text import either
from engines.formats.errors import MAX_TEXT_BYTES, TOO_LONG, StorageError
from engines.formats.json import json_save
from engines.formats.loose import transcript
from engines.formats.pgn import pgn_writer

WRITERS: dict[str, Callable[[AnyGame], str]] = {
    ".pgn": pgn_writer.write,
    ".json": json_save.write,
    ".txt": transcript.write,
}


def encoded(games: Iterable[AnyGame], name: str) -> Iterator[bytes]:
    """Yield the file piece by piece, in the format that the extension of `name` stands for."""
    suffix = PurePath(name).suffix.lower()
    if suffix not in WRITERS:
        raise StorageError(f"the name should end in {either(list(WRITERS))}", file=name)
    games = iter(games)
    head = list(islice(games, 2))
    write, is_list = WRITERS[suffix], suffix == ".json" and len(head) > 1
    if suffix == ".txt" and len(head) > 1:
        write = partial(transcript.write, is_one_of_many=True)
    for number, game in enumerate(chain(head, games)):
        data = write(game).encode()
        if suffix != ".json" and len(data) > MAX_TEXT_BYTES:
            raise StorageError(f"{TOO_LONG}: save this one as JSON", file=name)
        if is_list:
            yield (b",\n" if number else b"[\n") + data
        else:
            yield data + b"\n"
    if is_list:
        yield b"\n]\n"
