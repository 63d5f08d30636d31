"""Saving into a file that holds other games, without losing or altering any of them."""

import codecs
from itertools import islice
from pathlib import Path

from engines.game import AnyGame
from engines.storage.errors import StorageError
from engines.storage.gamefile import GameFile
from engines.storage.source import BLOCK
from engines.storage.text import pgn_writer
from engines.storage.writing import replacing


def holds_several_games(path: Path) -> bool:
    try:
        return path.is_file() and len(list(islice(GameFile.open(path), 2))) > 1
    except StorageError:
        return False


def check_appendable(path: Path) -> None:
    if path.suffix.lower() != ".pgn" or not GameFile.open(path).takes_more_pgn:
        raise StorageError("it holds other games, so choose another name", file=path.name)


def append(game: AnyGame, path: Path) -> None:
    """Add a game after the others, in their encoding if that can spell it."""
    text = f"\n\n{pgn_writer.write(game)}"
    utf8, encoding = codecs.getincrementaldecoder("utf-8")(), "utf-8"
    with replacing(path) as new, path.open("rb") as old:
        while block := old.read(BLOCK):
            new.write(block)
            try:
                utf8.decode(block)
            except UnicodeDecodeError:
                encoding = "cp1252"
        try:
            new.write(text.encode(encoding))
        except UnicodeEncodeError:
            new.write(text.encode())
