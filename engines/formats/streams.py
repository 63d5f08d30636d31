"""Streams of bytes that notice what goes wrong beneath a reader."""

import io
import zlib
from array import array
from collections.abc import Iterator
from typing import IO, Any

from engines.formats.errors import StorageError

CHANGED = "it has changed since it was opened: open it again"
_PAGE = 16 * 1024


class UnchangedFile(io.RawIOBase):
    """A file that raises `StorageError` if bytes that were read before have been rewritten.

    It compares checksums and not times, so a file that is only touched or added to stays open.
    """

    def __init__(self, file: IO[bytes]) -> None:
        self._position = file.tell()
        # A buffer would give the old bytes of a page again, and so hide a change.
        self._file: IO[bytes] = getattr(file, "raw", file)
        self._close = file.close
        # Of each page, how much has been read, and the checksum of that much.
        self._lengths, self._checksums = array("H"), array("I")

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        self._file.seek(self._position)
        self._position = self._file.seek(offset, whence)
        return self._position

    def readinto(self, buffer: Any) -> int:
        # From one byte back, so that even reading straight on meets a page that is known.
        first = max(self._position - 1, 0) // _PAGE
        pages = range(first, (self._position + len(buffer)) // _PAGE + 1)
        self._file.seek(first * _PAGE)
        data = b"".join([self._checked(number, self._file.read(_PAGE)) for number in pages])
        wanted = data[self._position - first * _PAGE :][: len(buffer)]
        buffer[: len(wanted)] = wanted
        self._position += len(wanted)
        return len(wanted)

    def close(self) -> None:
        self._close()
        super().close()

    def _checked(self, number: int, page: bytes) -> bytes:
        unknown = [0] * (number + 1 - len(self._lengths))
        self._lengths.extend(unknown)
        self._checksums.extend(unknown)
        known = self._lengths[number]
        if zlib.crc32(page[:known]) != self._checksums[number]:
            raise StorageError(CHANGED)
        if len(page) > known:
            self._lengths[number], self._checksums[number] = len(page), zlib.crc32(page)
        return page


class BlockStream(io.RawIOBase):
    """Blocks of bytes as a stream. A `StorageError` ends it, so that all before is still read."""

    def __init__(self, blocks: Iterator[bytes]) -> None:
        self.fault = ""  # Why it ended early.
        self.position = 0
        self._blocks = blocks
        self._block = b""

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        try:
            self._block = self._block or next(self._blocks, b"")
        except StorageError as error:
            self.fault = error.reason
        wanted, self._block = self._block[: len(buffer)], self._block[len(buffer) :]
        buffer[: len(wanted)] = wanted
        self.position += len(wanted)
        return len(wanted)
