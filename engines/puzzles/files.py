"""A file of puzzles: one to a line, or a study whose main lines are the answers. It is streamed."""

import hashlib
from collections.abc import Iterator
from pathlib import Path

from engines.core.board import Side
from engines.formats import tag_pairs
from engines.formats.encoding import Decoder
from engines.formats.errors import StorageError, from_system
from engines.formats.gamefile import GameFile, check_ordinary
from engines.formats.source import Entry, Source
from engines.puzzles import rows
from engines.puzzles.puzzle import Puzzle, set_up

_MAX_ROW_LENGTH = 4_000
_HEAD = 16 * 1024  # Bytes, by which the kind of file is told.


class PuzzleFile:
    """Iterating finds the entries, and `load` reads one, whatever is wrong with the others."""

    def __init__(self, path: Path, encoding: str = "") -> None:
        """`encoding` is the code page of a file that is not in Unicode."""
        self.name = path.name
        check_ordinary(path)
        try:
            self._decoder = Decoder(encoding)
            self._source = Source(path.open("rb"), self._decoder)
            lines = self._decoder.decode(self._source.read(0, _HEAD)).split("\n")
        except (OSError, ValueError) as error:
            raise from_system(error, str(path)) from None
        has_tags = any(map(tag_pairs.TAG.match, map(str.strip, lines)))
        has_rows = any(rows.is_row(line[:_MAX_ROW_LENGTH]) for line in lines)
        self._study = None if has_rows and not has_tags else GameFile.open(path, encoding)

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
        try:
            for entry in self._source.cut(_end_of_line, _HEAD):
                if entry.fault or not rows.is_remark(self._text_of(entry)):
                    yield entry
        except OSError as error:
            raise from_system(error, self.name) from None

    def load(self, entry: Entry) -> Puzzle:
        """Read one puzzle. A `StorageError` names the file and the line."""
        try:
            if self._study:
                return _chapter(self._study, entry)
            if entry.fault or len(entry.raw) > _MAX_ROW_LENGTH:
                raise StorageError(f"a row is limited to {_MAX_ROW_LENGTH:,} characters")
            return rows.read(self._text_of(entry))
        except StorageError as error:
            if not error.file:
                error.file, error.line = self.name, entry.line
            raise

    def _text_of(self, entry: Entry) -> str:
        return self._decoder.decode(entry.raw[:_MAX_ROW_LENGTH])


def _end_of_line(text: str, start: int) -> int | None:
    return text.find("\n", start) + 1 or None


def _chapter(study: GameFile, entry: Entry) -> Puzzle:
    """Read a study's chapter. If its `Orientation` tag says so, the opponent moves first."""
    game = study.load(entry)
    board, moves = game.history.start.board, game.history.main_line()
    codes = [move.code for move in moves if not move.is_pass]
    waiting = game.type.side_names[Side(board.turn).other]
    lead_in = int(game.tags.get("Orientation", "").lower() == waiting.lower())
    return Puzzle.of_line(set_up(game.type, board, codes[:lead_in]), codes[lead_in:])
