"""Saving a game in its own place in a file, while all around it keeps its bytes."""

import re
import shutil
from collections.abc import Callable
from itertools import islice, zip_longest
from pathlib import Path
from typing import BinaryIO, NamedTuple, Self

from engines.core.game import AnyGame
from engines.formats.errors import StorageError
from engines.formats.gamefile import GameFile
from engines.formats.json import json_save
from engines.formats.rebuilding import PARTIAL_TAG
from engines.formats.source import BLOCK, Entry
from engines.formats.writers import encoded
from engines.storage.comparing import includes
from engines.storage.guard import Stamp, check_writable, guarded

# What may lie around a game and is no part of it, such as a byte order mark or a list's commas.
_MARGINS = {".pgn": " \t\r\n\0\x1a", ".json": " \t\r\n\0\x1a,[]"}
_BYTE_ORDER_MARK = "\xef\xbb\xbf"
_WORD = re.compile(r"\w+")

KeepText = Callable[[bytes, str], object]  # It puts away a game's old text, which has this suffix.


class Place(NamedTuple):
    """One game's place in one version of a file."""

    path: Path
    number: int
    stamp: Stamp
    encoding: str = ""  # The code page in which the file was opened.

    def check(self, game: AnyGame) -> None:
        """Raise `StorageError` if it is plain already that a game cannot go back here."""
        if Stamp.of(self.path) != self.stamp:
            raise self._refusal("it has changed since this game was opened")
        check_writable(self.path)
        if PARTIAL_TAG in game.tags:
            raise self._refusal(
                "only a part of this game could be read, and the rest would be lost"
            )
        self._suffix_for(GameFile.open(self.path, self.encoding))

    def save(self, game: AnyGame, keep: KeepText) -> Self:
        """Write a game here, and return its place in the new version of the file.

        The result is read back first. If the old text held anything more, it goes to `keep`.
        """
        self.check(game)
        with guarded(self.path, self.stamp) as new, self.path.open("rb") as old:
            before = GameFile.open(self.path, self.encoding)
            suffix, entry = self._suffix_for(before), self._entry_in(before)
            earlier = before.load(entry)
            text = b"".join(encoded([game], f"game{suffix}")).decode().strip()
            old_text = _without_margins(entry.raw, suffix)
            _copy(old, new, entry.start + entry.raw.index(old_text))
            old_bytes = old.read(len(old_text))
            if old_bytes.decode("latin-1").replace("\r", "\n") != old_text.replace("\r", "\n"):
                raise self._refusal("Parlour cannot write its encoding")
            new_bytes = before.encode(text.replace("\n", _line_end(old_bytes)))
            new.write(new_bytes)
            shutil.copyfileobj(old, new)
            new.flush()
            written = self._read_back(before, GameFile.open(Path(new.name), self.encoding), text)
            if not (includes(written, earlier) and _words(old_bytes) <= _words(new_bytes)):
                keep(old_bytes, suffix)
        return self._replace(stamp=Stamp.of(self.path))

    def _suffix_for(self, file: GameFile) -> str:
        """Return the suffix of the format in which a file's games are written."""
        if file.takes_more_pgn:
            return ".pgn"
        if file.suffix == ".json" and '"format"' in next(iter(file)).raw:
            return ".json"
        raise self._refusal("Parlour cannot write a game in its format or encoding")

    def _entry_in(self, file: GameFile) -> Entry:
        if not (entry := next(islice(file, self.number - 1, None), None)):
            raise self._refusal("the game is no longer there")
        return entry

    def _read_back(self, before: GameFile, after: GameFile, text: str) -> AnyGame:
        """Return the game as it was written, if that is right and no other game has changed."""
        written = after.load(self._entry_in(after))
        alone = GameFile.of_paste(text, written.name)
        are_others_alike = all(
            old and new and (old.number == self.number or old.raw.strip() == new.raw.strip())
            for old, new in zip_longest(before, after)
        )
        is_right = json_save.write(written) == json_save.write(alone.load_first())
        if not (are_others_alike and is_right):
            raise self._refusal("its games would not read back as they should")
        return written

    def _refusal(self, reason: str) -> StorageError:
        return StorageError(f"{reason}, so it was left as it is", file=self.path.name)


def _without_margins(raw: str, suffix: str) -> str:
    return raw.lstrip(_MARGINS[suffix]).removeprefix(_BYTE_ORDER_MARK).strip(_MARGINS[suffix])


def _line_end(text: bytes) -> str:
    found = re.search(rb"\r\n|\r|\n", text)
    return found[0].decode() if found else "\n"


def _words(text: bytes) -> set[str]:
    """Return a text's words, by which anything that its reader passed over can be missed."""
    return set(_WORD.findall(text.decode("latin-1")))


def _copy(source: BinaryIO, target: BinaryIO, size: int) -> None:
    for done in range(0, size, BLOCK):
        target.write(source.read(min(BLOCK, size - done)))
