"""The one way to read games. It tells a file, pipe or paste by its content, and streams it."""

from __future__ import annotations

import gc
import io
import os
import re
from bisect import bisect_right
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, NamedTuple, Self

from engines.core.game import AnyGame
from engines.core.text import one_line
from engines.formats.contents import members_of
from engines.formats.encoding import ASSUMED, Decoder
from engines.formats.errors import MAX_TEXT_BYTES, StorageError, from_system
from engines.formats.format import Format, Unreadable
from engines.formats.member import Member
from engines.formats.pgn.standard_tags import standard_tags
from engines.formats.source import Entry, Source

KEPT_FOLDER = "kept"  # Where Parlour puts games that are about to be replaced.
_ANSWER = re.compile(r"\s[ab]m\s[^;]*;?|;\s*[A-H][1-8]:.*")  # In a line of EPD or OBF.


class _Part(NamedTuple):
    """A member of a file that has been opened. Only a zip has more than one."""

    name: str
    source: Source
    format: Format
    games_before: int


class GameFile:
    """A file of games. Iterating finds their entries, and `load` reads one, whatever the others."""

    def __init__(
        self,
        stream: IO[bytes],
        name: str,
        path: Path | None = None,
        likely: str = "chess",
        encoding: str = "",
        *,
        is_one_pass: bool = False,
    ) -> None:
        """`likely` is the game to assume where a few moves would fit more than one.

        `encoding` is the code page of any game that is not in Unicode. `is_one_pass` promises
        one iteration and no `entry_at`, so that a pipe or a download need not be kept.
        """
        self.name = name
        self.path = path
        self.encoding = encoding
        self.has_assumed_encoding = False  # For any game that has been loaded.
        self._likely, self._is_one_pass = likely, is_one_pass
        try:
            self._decoder = Decoder(encoding)
        except ValueError as error:
            raise StorageError(str(error)) from None
        try:
            self._members = members_of(stream, name, path)
            self._parts = [self._open(self._members[0], 0)]
        except (StorageError, OSError) as error:
            raise _located(error, name) from None

    @classmethod
    def open(cls, path: Path, encoding: str = "", *, is_one_pass: bool = False) -> Self:
        """Open a file of games, or raise `StorageError`."""
        try:
            return cls(path.open("rb"), path.name, path, encoding=encoding, is_one_pass=is_one_pass)
        except (OSError, ValueError) as error:
            raise from_system(error, str(path)) from None

    @classmethod
    def of_paste(cls, text: str, likely: str) -> Self:
        """Open a pasted text as a file of games, or raise `StorageError`."""
        data = text[: MAX_TEXT_BYTES + 1].encode(errors="replace")
        if len(data) > MAX_TEXT_BYTES:
            raise StorageError("a paste is limited to 8 MB")
        return cls(io.BytesIO(data), "the paste", likely=likely)

    @property
    def is_compressed(self) -> bool:
        return self._members[0].is_compressed

    @property
    def suffix(self) -> str:
        """The suffix of its name once it is unpacked, in lower case."""
        return self._members[0].suffix

    @property
    def takes_more_pgn(self) -> bool:
        """Whether a PGN game could be added to the end."""
        part = self._parts[0]
        return part.format.is_pgn and not (part.source.is_wide or self.is_compressed)

    def encode(self, text: str) -> bytes:
        """Encode text to append: in the file's code page if it uses one that fits, else UTF-8."""
        if any(self._decoder.is_in_code_page(entry.raw) for entry in self):
            with suppress(UnicodeEncodeError):
                data = text.encode(self._decoder.code_page)
                if self._decoder.decode(data.decode("latin-1")) == text:
                    return data
        return text.encode()

    def __iter__(self) -> Iterator[Entry]:
        """Yield each game's entry. Raises `StorageError` if there is none."""
        count = 0
        try:
            for index, member in enumerate(self._members):
                if index == len(self._parts):
                    self._parts.append(self._open(member, count))
                part = self._parts[index]
                for entry in part.format.entries(part.source):
                    count = part.games_before + entry.number
                    yield entry._replace(number=count) if index else entry
            if not count:
                raise StorageError("there is no game here")
        except (StorageError, OSError) as error:
            raise _located(error, self.name) from None

    def entry_at(self, number: int, line: int, start: int, length: int, fault: str) -> Entry:
        """Read an entry again from its place, for a caller that did not keep its text.

        Raises `StorageError` if the file has been rewritten there since the entry was found.
        """
        try:
            raw = self._part_with(number).source.read(start, length)
        except (StorageError, OSError) as error:
            raise _located(error, self.name) from None
        return Entry(number, line, start, raw, fault)

    def tags(self, entry: Entry) -> dict[str, str]:
        """Return the tags that a list shows, or none if they cannot be read."""
        try:
            return {} if entry.fault else self._part_with(entry.number).format.tags(entry.raw)
        except StorageError:
            return {}

    def load(self, entry: Entry) -> AnyGame:
        """Read one game and check its moves. A `StorageError` names the file, line and game."""
        part = self._part_with(entry.number)
        try:
            if entry.fault:
                raise StorageError(entry.fault)
            with _collector_paused():
                return self._read(part.format, entry.raw)
        except StorageError as error:
            blank_lines = entry.raw.count("\n", 0, len(entry.raw) - len(entry.raw.lstrip()))
            error.line = entry.line and entry.line + (error.line or 1 + blank_lines) - 1
            error.game_number = entry.number
            raise _located(error, part.name) from None

    def load_first(self) -> AnyGame:
        """Read the first game, or raise `StorageError`."""
        return self.load(next(iter(self)))

    def pgn_text(self, entry: Entry) -> bytes:
        """Return a PGN game in UTF-8. It is empty for another format, or for undecodable bytes."""
        if not self._part_with(entry.number).format.is_pgn:
            return b""
        if entry.raw.isascii():
            return entry.raw.encode()
        text = self._decoder.decode(entry.raw)
        return b"" if "\ufffd" in text else text.encode()

    def first_words(self, entry: Entry) -> str:
        """Return how a game begins below its tags, for a list to show if those are empty."""
        lines = self._decoder.decode(entry.raw[:4096]).splitlines()
        words = " ".join(line for line in lines if not line.startswith("["))[:200]
        return one_line(_ANSWER.sub("", words))

    def _open(self, member: Member, games_before: int) -> _Part:
        from engines.formats.recognition import recognise  # The app starts sooner without it.

        source = Source(member.open(), self._decoder, is_one_pass=self._is_one_pass)
        is_kept = bool(self.path and self.path.absolute().parent.name == KEPT_FOLDER)
        try:
            found = recognise(
                source, self._decoder, member.neighbours, self._likely, is_kept=is_kept
            )
        except StorageError as error:
            if len(self._members) == 1:
                raise
            found = Unreadable(error.reason)
        return _Part(member.name, source, found, games_before)

    def _part_with(self, number: int) -> _Part:
        if number > self._parts[-1].games_before:  # Only for speed.
            return self._parts[-1]
        after = bisect_right(self._parts, number - 1, key=lambda part: part.games_before)
        return self._parts[after - 1]

    def _read(self, file_format: Format, raw: str) -> AnyGame:
        encoding = self._decoder.encoding_of(raw) if file_format.is_text else "ascii"
        if encoding is None:
            raise StorageError(
                f"this is neither Unicode nor {self._decoder.code_page}: "
                "name its code page with --encoding or the encoding setting"
            )
        is_assumed = self._decoder.is_assumed(encoding, raw)
        try:
            game = file_format.read(raw)
        except StorageError as error:
            if is_assumed:
                error.reason = f"{error.reason.rstrip('.')} ({ASSUMED})"
            raise
        self.has_assumed_encoding |= is_assumed
        game.tags = standard_tags(game)
        return game


def _located(error: StorageError | OSError, name: str) -> StorageError:
    if isinstance(error, OSError):
        return from_system(error, name)
    error.file = name
    return error


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Pause the garbage collector, which would search a growing tree again and again."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def check_ordinary(path: Path) -> None:
    """Refuse a pipe or a device, which could hold up the keys for ever."""
    if os.path.exists(path) and not os.path.isfile(path):  # noqa: PTH110, PTH113
        raise StorageError("this is not an ordinary file", file=str(path))


def load(path: str | os.PathLike[str], *, encoding: str = "") -> AnyGame:
    """Return the first game in a file. `encoding` is its code page, if it is not in Unicode."""
    return GameFile.open(Path(path), encoding).load_first()
