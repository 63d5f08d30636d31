"""Reading every game of a file that is named on the command line."""

import gc
import sys
from collections.abc import Iterator
from pathlib import Path

from engines.core.game import AnyGame
from engines.formats.encoding import ASSUMED
from engines.formats.errors import StorageError
from engines.formats.gamefile import GameFile
from engines.formats.source import Entry
from tui.cli.options import chosen_encoding
from tui.cli.output import complain, with_progress


class Reading:
    """Iterates over a file's good games. Each bad one is reported, and sets the exit status."""

    def __init__(self, name: str, *, shows_progress: bool = True, filter_text: str = "") -> None:
        """The good games that do not fit `filter_text` are passed over."""
        gc.set_threshold(20_000)  # Each game is freed as the next comes: do not search through it.
        self.status = 0
        self._shows_progress = shows_progress
        self._filter_text = filter_text.strip()
        encoding = chosen_encoding()
        if name == "-":
            stream = sys.stdin.buffer
            self._file = GameFile(stream, "standard input", encoding=encoding, is_one_pass=True)
        else:
            self._file = GameFile.open(Path(name), encoding, is_one_pass=True)

    def __iter__(self) -> Iterator[AnyGame]:
        has_told_of_encoding = False
        for entry in with_progress(self._file, "games") if self._shows_progress else self._file:
            if self._filter_text and self._is_filtered_out(entry):
                continue
            try:
                game = self._file.load(entry)
            except StorageError as error:
                self.status = complain(str(error))
            else:
                if self._file.has_assumed_encoding and not has_told_of_encoding:
                    complain(f"{self._file.name} was {ASSUMED}.")
                    has_told_of_encoding = True
                yield game

    def _is_filtered_out(self, entry: Entry) -> bool:
        from engines.explorer.digests import Digest  # Most commands start sooner without.
        from engines.explorer.game_filter import GameFilter

        digest = Digest.of_entry(self._file, entry, entry.number)
        return not (digest.fault or GameFilter(self._filter_text).fits(digest))
