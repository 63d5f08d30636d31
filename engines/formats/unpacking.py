"""Unpacking a download as it is read, within a limit."""

import bz2
import gzip
import io
import lzma
import re
import sys
import tempfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import PurePosixPath
from typing import IO, Any

from engines.formats.errors import MAX_SPOOLED_BYTES, TOO_MUCH_TO_KEEP, StorageError
from engines.formats.member import Member, Neighbours
from engines.formats.streams import BlockStream
from engines.formats.suffixes import GAME_SUFFIXES, unpacked_suffix

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

MAX_RATIO = 100  # Real games shrink to between a third and a tenth.
FREE_BYTES = 256 << 20  # So much may unpack from a file of any size.
ENDLESS = f"a compressed file is limited to 256 MB unpacked, or {MAX_RATIO} times its size"

_BLOCK = 1 << 16
_PACKED_BLOCK = 4096  # So that little is read ahead, and the ratio is known early.
_OPENERS: dict[str, Callable[[Any], Any]] = {
    ".gz": gzip.open,
    ".bz2": bz2.open,
    ".zst": zstd.open,
    ".xz": lzma.open,
}
_DAMAGE = (OSError, ValueError, zlib.error, lzma.LZMAError, zstd.ZstdError, zipfile.BadZipFile)
_ENCRYPTED = 0x1  # Among a zip member's flags.
_NOT_GAMES = re.compile(r"(?i)(?:^|/)(?:__MACOSX/|\.[^./]|read.?me|licen[cs]e|copying)|/$")
# A zip's games are in the first of these kinds that it has. Beside a PGN, a .txt is a note.
_KINDS = (set(GAME_SUFFIXES) - {".csv", ".txt"}, {".csv"}, {".txt"})


def members_in(file: Member, compression: str) -> list[Member]:
    """Return the members of a compressed file that hold games. Raises `StorageError` if none."""
    if compression == ".zip":
        return _members_in_zip(file)
    packed = BlockStream(iter(partial(file.open().read, _PACKED_BLOCK), b""))
    blocks = _blocks(partial(_OPENERS[compression], packed))
    unpacked = partial(BlockStream, _within_limit(blocks, packed))
    return [Member(file.name, unpacked_suffix(file.name), unpacked, file.neighbours, True)]


def _blocks(open_unpacked: Callable[[], Any]) -> Iterator[bytes]:
    with _naming_faults(), open_unpacked() as stream:
        # Unlike `read`, this hands over all that comes before a fault.
        yield from iter(partial(stream.read1, _BLOCK), b"")


@contextmanager
def _naming_faults() -> Iterator[None]:
    try:
        yield
    except EOFError:
        raise StorageError("the compressed file is cut off: download it again") from None
    except (*_DAMAGE, NotImplementedError) as error:
        reason = str(error).lower().rstrip(".")[:80]
        raise StorageError(f"the compressed file is damaged ({reason})") from None


def _within_limit(blocks: Iterator[bytes], packed: BlockStream) -> Iterator[bytes]:
    """Pass blocks on, but hold them back while they swell too fast to be real games.

    So a file that unpacks without end is refused at once, and not after hours of its games.
    """
    held: list[bytes] = []
    size = 0
    try:
        for block in blocks:
            size += len(block)
            if size <= MAX_RATIO * max(packed.position, _PACKED_BLOCK):
                yield from map(zstd.decompress, held)
                held.clear()
                yield block
            elif size <= FREE_BYTES:
                held.append(zstd.compress(block))
            else:
                break
        else:
            yield from map(zstd.decompress, held)
            return
    except StorageError as error:
        yield from map(zstd.decompress, held)
        raise StorageError(packed.fault or error.reason) from None
    raise StorageError(ENDLESS)


def _members_in_zip(file: Member) -> list[Member]:
    stream = _seekable(file.open())
    size = stream.seek(0, io.SEEK_END)
    if not zipfile.is_zipfile(stream):
        raise StorageError("the compressed file is cut off or damaged: download it again")
    with _naming_faults():
        archive = zipfile.ZipFile(stream)
    chosen = _with_games(archive.infolist())
    # zipfile never unpacks more than a member declares.
    if sum(info.file_size for info in chosen) > max(FREE_BYTES, MAX_RATIO * size):
        raise StorageError(ENDLESS)
    return [
        Member(
            f"{file.name}/{info.filename}" if len(chosen) > 1 else file.name,
            unpacked_suffix(info.filename),
            partial(BlockStream, _zipped_blocks(archive, info)),
            partial(_in_zip_or_beside, archive, file.neighbours),
            is_compressed=True,
        )
        for info in chosen
    ]


def _seekable(raw: io.RawIOBase) -> IO[bytes]:
    """Return a stream, or a copy of a pipe, since a zip has its table of contents at the end."""
    if raw.seekable():
        return io.BufferedReader(raw)
    copy = tempfile.TemporaryFile()  # noqa: SIM115
    for block in iter(partial(raw.read, _BLOCK), b""):
        copy.write(block)
        if copy.tell() > MAX_SPOOLED_BYTES:
            raise StorageError(TOO_MUCH_TO_KEEP)
    return copy


def _with_games(infos: list[zipfile.ZipInfo]) -> list[zipfile.ZipInfo]:
    files = [info for info in infos if not _NOT_GAMES.search(info.filename)]
    for suffixes in _KINDS:
        if chosen := [info for info in files if unpacked_suffix(info.filename) in suffixes]:
            return chosen
    if len(files) != 1:
        raise StorageError("this zip holds no file of games, such as a .pgn")
    return files


def _zipped_blocks(archive: zipfile.ZipFile, info: zipfile.ZipInfo) -> Iterator[bytes]:
    if info.flag_bits & _ENCRYPTED:
        raise StorageError("this zip needs a password: unpack it first")
    # By any other method, zipfile may unpack gigabytes in one step.
    if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise StorageError("this zip is compressed by an unusual method: unpack it first")
    yield from _blocks(partial(archive.open, info))


def _in_zip_or_beside(
    archive: zipfile.ZipFile, beside: Neighbours, name: str, length: int
) -> bytes:
    for info in archive.infolist():
        if PurePosixPath(info.filename).name.lower() == name:
            return io.BufferedReader(BlockStream(_zipped_blocks(archive, info))).read(length)
    return beside(name, length)
