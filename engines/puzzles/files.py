"""A file of puzzles: one to a line, or a study whose main lines are the answers. It is streamed."""

import hashlib
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from engines.formats import tag_pairs
from engines.formats.contents import members_of
from engines.formats.encoding import Decoder
from engines.formats.errors import TOO_LONG, StorageError, from_system
from engines.formats.gamefile import GameFile, check_ordinary
from engines.formats.source import Entry, Source
from engines.puzzles import chapters, rows
from engines.puzzles.choice import Traits
from engines.puzzles.columns import Columns
from engines.puzzles.puzzle import Puzzle

_MAX_ROW_LENGTH = 4_000
_HEAD = 16 * 1024  # Bytes, by which the kind of file is told.
_TRAIT_TAG = re.compile(r'^\[(?:Puzzle)?(Rating|Theme)s? "(.*)"\]', re.MULTILINE)


class PuzzleFile:
    """Iterating finds the entries, and `load` reads one, whatever is wrong with the others."""

    def __init__(self, path: Path, encoding: str = "") -> None:
        """`encoding` is the code page of a file that is not in Unicode."""
        self.name, self._path = path.name, path
        check_ordinary(path)
        try:
            self._decoder = Decoder(encoding)
        except ValueError as error:
            raise from_system(error, str(path)) from None
        with self._naming_the_file():
            lines = self._decoder.decode(next(self._sources()).read(0, _HEAD)).split("\n")
        has_tags = any(map(tag_pairs.TAG.match, map(str.strip, lines)))
        has_rows = any(rows.is_row(line[:_MAX_ROW_LENGTH]) for line in lines)
        self._study = None if has_rows and not has_tags else GameFile.open(path, encoding)
        self._columns = Columns.of([line[:_MAX_ROW_LENGTH] for line in lines])

    @property
    def has_rows(self) -> bool:
        """Whether it has a puzzle to a line, and so is no study."""
        return self._study is None

    @property
    def key(self) -> str:
        """What tells the file from others, also after it has been moved or added to."""
        first = next(iter(self)).raw.strip()
        return f"{self.name} {hashlib.sha256(first.encode('latin-1')).hexdigest()[:12]}"

    def __iter__(self) -> Iterator[Entry]:
        if self._study:
            yield from self._study
            return
        with self._naming_the_file():
            for source in self._sources():
                for entry in source.cut(_end_of_line, _HEAD):
                    if entry.fault or not rows.is_remark(self._text_of(entry)):
                        yield entry

    def load(self, entry: Entry) -> Puzzle:
        """Read one puzzle. A `StorageError` names the file and the line."""
        try:
            if self._study:
                return chapters.puzzle_in(self._study.load(entry))
            if entry.fault not in ("", TOO_LONG):
                raise StorageError(entry.fault)
            if entry.fault or len(entry.raw) > _MAX_ROW_LENGTH:
                raise StorageError(f"a row is limited to {_MAX_ROW_LENGTH:,} characters")
            return rows.read(self._text_of(entry))
        except StorageError as error:
            if not error.file:
                error.file, error.line = self.name, entry.line
            raise

    def traits_of(self, entry: Entry) -> Traits:
        """Return an entry's rating and themes, without reading its moves."""
        if self._study:
            tags = dict(_TRAIT_TAG.findall(self._text_of(entry)))
            return Traits.of_texts(tags.get("Rating", ""), tags.get("Theme", ""))
        return self._columns.traits_of(self._text_of(entry))

    def _sources(self) -> Iterator[Source]:
        """Open the file afresh for one pass, so that nothing of a download has to be kept."""
        for member in members_of(self._path.open("rb"), self.name, self._path):
            yield Source(member.open(), self._decoder, is_one_pass=True)

    @contextmanager
    def _naming_the_file(self) -> Iterator[None]:
        try:
            yield
        except (OSError, ValueError) as error:
            raise from_system(error, str(self._path)) from None
        except StorageError as error:
            error.file = self.name
            raise

    def _text_of(self, entry: Entry) -> str:
        return self._decoder.decode(entry.raw[:_MAX_ROW_LENGTH])


def _end_of_line(text: str, start: int) -> int | None:
    return text.find("\n", start) + 1 or None
