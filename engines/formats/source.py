"""The bytes of a file, a pipe or a paste, and cutting them into games.

Games are found in the raw bytes, read as Latin-1 so that offsets stay true, and only then decoded
one by one. So a file of any size is a stream, and its games may differ in encoding.
"""

import codecs
import io
import re
import tempfile
import weakref
from collections.abc import Callable, Iterator
from itertools import chain
from typing import IO, NamedTuple

from engines.formats.encoding import Decoder, wide_encoding
from engines.formats.errors import MAX_SPOOLED_BYTES, TOO_LONG, TOO_MUCH_TO_KEEP
from engines.formats.signatures import compression_of, is_wthor
from engines.formats.streams import BlockStream

BLOCK = 1 << 18
_LOST_FOR_GOOD = 64 << 20  # How far past a game that is too long we look for the next.
LONE_RETURN = re.compile("\r(?!\n)")
_BEFORE_A_BLANK_LINE = re.compile("(?<=\n)(?=\r?\n)")

EndFinder = Callable[[str, int], int | None]


class Entry(NamedTuple):
    """One game's place in a file, and its bytes as Latin-1."""

    number: int
    line: int
    start: int
    raw: str
    fault: str = ""  # Why it cannot be read, if that is plain already.


class Spool:
    """Keeps blocks that come only once in a temporary file, so that they can be read again."""

    def __init__(self, blocks: Iterator[bytes], *, is_one_pass: bool) -> None:
        """With `is_one_pass`, each read forgets all that comes before it."""
        self.is_full = False
        self._blocks, self._is_one_pass = blocks, is_one_pass
        self._file = tempfile.SpooledTemporaryFile(4 * BLOCK)  # noqa: SIM115
        self._forgotten = 0
        weakref.finalize(self, self._file.close)

    def read(self, start: int, size: int) -> bytes:
        start -= self._forgotten
        while (kept := self._file.seek(0, io.SEEK_END)) < start + size:
            self.is_full = kept >= MAX_SPOOLED_BYTES
            if self.is_full or not self._file.write(next(self._blocks, b"")):
                break
        if self._is_one_pass and BLOCK < start <= kept:
            self._forget(start)
            start = 0
        self._file.seek(start)
        return self._file.read(size)

    def _forget(self, size: int) -> None:
        self._file.seek(size)
        rest = self._file.read()
        self._file.seek(0)
        self._file.truncate(self._file.write(rest))
        self._forgotten += size


class Source:
    """Bytes that can be read at any offset.

    Encodings in which a byte such as `}` can be half of a character come out as UTF-8.
    """

    def __init__(self, raw: io.RawIOBase, decoder: Decoder, *, is_one_pass: bool = False) -> None:
        """`is_one_pass` promises that no read will begin before an earlier one."""
        self._raw = raw
        self._spool: Spool | None = None
        stream = io.BufferedReader(raw)
        head = stream.read(512)
        is_text = not (is_wthor(head) or compression_of(head))
        encoding = wide_encoding(head) if is_text else ""
        self.is_wide = bool(encoding)
        blocks: Iterator[bytes] = chain([head], iter(lambda: stream.read(BLOCK), b""))
        if encoding:
            text = codecs.iterdecode(blocks, encoding, "replace")
            blocks = (part.encode() for part in text if part)
        elif is_text and decoder.may_hide_ascii:
            blocks = _in_utf8(head, stream, decoder)
        elif stream.seekable():
            stream.detach()  # Or dropping it would close the file.
            return
        self._spool = Spool(blocks, is_one_pass=is_one_pass)

    @property
    def fault(self) -> str:
        """Why the bytes end before the file does, once a read has come that far."""
        if self._spool and self._spool.is_full:
            return TOO_MUCH_TO_KEEP
        return self._raw.fault if isinstance(self._raw, BlockStream) else ""

    def read(self, start: int, size: int) -> str:
        """Return bytes as Latin-1. Raises `StorageError` if the file has been rewritten there."""
        if self._spool:
            return self._spool.read(start, size).decode("latin-1")
        self._raw.seek(start)  # Not through the buffer, which would hide a change.
        return (self._raw.read(size) or b"").decode("latin-1")

    def cut(self, find_end: EndFinder, longest: int) -> Iterator[Entry]:
        """Split into games. `find_end` sees a window, and says None if it needs a larger one."""
        window, offset, start, line, number, is_last = "", 0, 0, 1, 1, False
        while True:
            end = find_end(window, start)
            if end is None and not is_last and len(window) - start <= longest:
                offset += start
                size = min(BLOCK + 2 * (len(window) - start), longest + BLOCK)
                window, is_last = self._window(offset, size)
                start = 0
                continue
            if end is None and is_last and self.fault:
                yield Entry(number, line, offset + start, "", self.fault)
            elif (end or len(window)) - start > longest:
                yield Entry(number, line, offset + start, "", TOO_LONG)
                number += 1
                if end is None:
                    found = None if is_last else self._next_game(offset + start + 4096)
                    if found is None:
                        return
                    line += window.count("\n", start, start + 4096) + found[1]
                    window, offset, start = "", found[0], 0
                    continue
            elif (raw := window[start:end]) and (end or not is_blank(raw)):
                yield Entry(number, line, offset + start, raw)
                number += 1
            if end is None:
                return
            start, line = end, line + window.count("\n", start, end)

    def _window(self, offset: int, size: int) -> tuple[str, bool]:
        """Return text that ends on a whole line if it can, and whether it is the last."""
        text = self.read(offset, size)
        is_last = len(text) < size
        if "\r" in text:
            text = LONE_RETURN.sub("\n", text if is_last else text.removesuffix("\r"))
        last_line = text.rfind("\n") + 1
        if is_last or last_line < len(text) - BLOCK // 4:
            return text, is_last
        return text[:last_line], False

    def _next_game(self, start: int) -> tuple[int, int] | None:
        """Return where the next Event tag is, and how many lines away."""
        mark, lines = "\n[Event ", 0
        for offset in range(start, start + _LOST_FOR_GOOD, BLOCK):
            text = self.read(offset, BLOCK + len(mark))
            if (found := text.find(mark)) >= 0:
                return offset + found + 1, lines + text.count("\n", 0, found + 1)
            if len(text) <= BLOCK:
                break
            lines += text.count("\n", 0, BLOCK)
        return None


def is_blank(raw: str) -> bool:
    """Whether bytes given as Latin-1 are only spaces, padding and byte order marks."""
    return not raw.replace("\xef\xbb\xbf", "").strip(" \t\r\n\f\0\x1a\xa0\xc2")


def _in_utf8(head: bytes, stream: IO[bytes], decoder: Decoder) -> Iterator[bytes]:
    """Transcode paragraph by paragraph. One that cannot be is left for its game to refuse."""
    while block := head + stream.read(BLOCK) + stream.readline(BLOCK):
        head = b""
        for raw in filter(None, _BEFORE_A_BLANK_LINE.split(block.decode("latin-1"))):
            data, encoding = raw.encode("latin-1"), decoder.encoding_of(raw)
            yield data.decode(encoding, "replace").encode() if encoding else data
