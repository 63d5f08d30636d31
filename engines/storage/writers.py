"""Turning games into the bytes of a file."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain, islice
from pathlib import PurePath

from engines.game import AnyGame
from engines.storage import json_save
from engines.storage.errors import MOST_TEXT, TOO_LONG, StorageError
from engines.storage.odd_tags import with_legal_tags
from engines.storage.text import pgn_writer, transcript
from engines.text import either

WRITERS: dict[str, Callable[[AnyGame], str]] = {
    ".pgn": lambda game: pgn_writer.write(with_legal_tags(game)),
    ".json": json_save.write,
    ".txt": transcript.write,
}


def encoded(games: Iterable[AnyGame], name: str) -> Iterator[bytes]:
    """Yields the file piece by piece, in the format that the extension of `name` stands for."""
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
        if suffix != ".json" and len(data) > MOST_TEXT:
            raise StorageError(f"{TOO_LONG}: save this one as JSON", file=name)
        yield (b",\n" if number else b"[\n") + data if is_list else data + b"\n"
    if is_list:
        yield b"\n]\n"
