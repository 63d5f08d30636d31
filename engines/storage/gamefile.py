"""The one way in: a file of one game or many, in any format, read as a stream."""

from __future__ import annotations

import codecs
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO, NamedTuple, Self

from engines.game import AnyGame
from engines.storage import journal, json_save
from engines.storage.errors import MOST_TEXT, TOO_LONG, StorageError, from_system
from engines.storage.pgn import reader, splitter


class Entry(NamedTuple):
    """One game's text, and its place in the file."""

    number: int
    line: int
    text: str


class GameFile:
    def __init__(self, stream: BinaryIO, name: str, path: Path | None = None) -> None:
        self.name = name
        self.path = path
        with self._locating():
            data = stream.read()
            if b"\0" in data:
                raise StorageError("this is not a text file")
            data = data.removeprefix(codecs.BOM_UTF8)
            try:
                text = data.decode()
            except UnicodeDecodeError:
                text = data.decode("latin-1")
            self._text = re.sub("\r\n?", "\n", text)
            if not self._text.strip():
                raise StorageError("the file is empty")
        self._is_json = bool(re.match(r'\s*(\[\s*)?\{\s*("[^"]*"\s*:|"[^"]*"?\s*$|$)', self._text))

    @classmethod
    def open(cls, path: Path) -> Self:
        try:
            with path.open("rb") as stream:
                return cls(stream, path.name, path.absolute())
        except OSError as error:
            raise from_system(error, str(path)) from None

    def __iter__(self) -> Iterator[Entry]:
        text, start, line, number = self._text, 0, 1, 1
        while text[start : start + 4096].strip():
            end = None if self._is_json else splitter.end_of_game(text, start)
            game = text[start:end]
            yield Entry(number, line, game)
            start, line, number = start + len(game), line + game.count("\n"), number + 1

    def tags(self, entry: Entry) -> dict[str, str]:
        with self._locating(entry):
            if self._is_json:
                return json_save.tags_of(json_save.parse(entry.text))
            return reader.read_tags(entry.text)[0]

    def load(self, entry: Entry) -> AnyGame:
        with self._locating(entry):
            if len(entry.text) > MOST_TEXT:
                raise StorageError(TOO_LONG)
            if journal.is_journal(entry.text):
                return journal.read(entry.text)
            if self._is_json:
                return json_save.from_document(json_save.parse(entry.text))[0]
            return reader.read(entry.text)

    @contextmanager
    def _locating(self, entry: Entry | None = None) -> Iterator[None]:
        try:
            yield
        except StorageError as error:
            error.file = self.name
            if entry:
                error.line += entry.line - 1 if error.line else 0
                error.game_number = entry.number
            raise


def load(path: str | os.PathLike[str]) -> AnyGame:
    """The first game in a file."""
    file = GameFile.open(Path(path))
    return file.load(next(iter(file)))
