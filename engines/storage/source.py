"""The bytes of a file, a pipe or a paste, and turning them into text.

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

from engines.storage.errors import TOO_LONG

BLOCK = 1 << 18
_LOST_FOR_GOOD = 64 << 20  # How far past a game that is too long we look for the next.
_LONE_RETURN = re.compile("\r(?!\n)")
_MENDED = {
    # A byte that is no part of UTF-8 is Windows-1252, which includes Latin-1's letters.
    **{0xDC00 + byte: bytes([byte]).decode("cp1252", "replace") for byte in range(128, 256)},
    0xFEFF: "",
    0x200B: "",
    0x2028: "\n",
    0x2029: "\n",
}

EndFinder = Callable[[str, int], int | None]


class Entry(NamedTuple):
    """One game's place in a file, and its bytes as Latin-1."""

    number: int
    line: int
    start: int
    raw: str
    fault: str = ""  # Why it cannot be read, if that is plain already.


class Source:
    """Bytes that can be read at any offset. UTF-16 and UTF-32 come out as UTF-8."""

    def __init__(self, stream: IO[bytes]) -> None:
        weakref.finalize(self, stream.close)
        head = stream.read(512)
        encoding = _wide_encoding(head)
        self.is_wide = bool(encoding)
        self._file = stream
        self._unread: Iterator[bytes] = iter(())
        if encoding or not stream.seekable():
            self._unread = chain([head], iter(lambda: stream.read(BLOCK), b""))
            if encoding:
                text = codecs.iterdecode(self._unread, encoding, "replace")
                self._unread = (part.encode() for part in text)
            self._file = tempfile.SpooledTemporaryFile(4 * BLOCK)  # noqa: SIM115
            weakref.finalize(self, self._file.close)

    def read(self, start: int, size: int) -> str:
        while self._file.seek(0, io.SEEK_END) < start + size and (more := next(self._unread, b"")):
            self._file.write(more)
        self._file.seek(start)
        return self._file.read(size).decode("latin-1")

    def cut(self, find_end: EndFinder, longest: int) -> Iterator[Entry]:
        """Split into games. `find_end` sees a window, and says None if it needs a larger one."""
        window, offset, start, line, number, is_last = "", 0, 0, 1, 1, False
        while True:
            end = find_end(window, start)
            if end is None and not is_last and len(window) - start <= longest:
                offset, size = (
                    offset + start,
                    min(BLOCK + 2 * (len(window) - start), longest + BLOCK),
                )
                window, is_last = self._window(offset, size)
                start = 0
                continue
            if (end or len(window)) - start > longest:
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
        """Text that ends on a whole line if it can, and whether it is the last."""
        text = self.read(offset, size)
        is_last = len(text) < size
        if "\r" in text:
            text = _LONE_RETURN.sub("\n", text if is_last else text.removesuffix("\r"))
        last_line = text.rfind("\n") + 1
        return (
            text if is_last or last_line < len(text) - BLOCK // 4 else text[:last_line]
        ), is_last

    def _next_game(self, start: int) -> tuple[int, int] | None:
        """Where the next Event tag is, and how many lines away."""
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
    return not raw.replace("\xef\xbb\xbf", "").strip(" \t\r\n\f\0\x1a\xa0\xc2")


def decode(raw: str) -> str:
    """UTF-8 where the bytes allow, with one kind of line end and no invisible padding."""
    if not raw.isascii():
        raw = raw.encode("latin-1").decode("utf-8", "surrogateescape").translate(_MENDED)
    if "\r" in raw:
        raw = raw.replace("\r\n", "\n").replace("\r", "\n")
    return raw.rstrip("\0\x1a \t\n") + "\n" if "\x1a" in raw or "\0" in raw else raw


def _wide_encoding(head: bytes) -> str:
    if head.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if head.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    # Without a mark, plain letters still leave every other byte zero.
    even, odd = head[::2], head[1::2]
    for encoding, high, low in (("utf-16-le", odd, even), ("utf-16-be", even, odd)):
        if 2 * high.count(0) > len(high) > 0 and 8 * low.count(0) < len(low):
            return encoding
    return ""
