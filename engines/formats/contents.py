"""What a file or a pipe holds: itself or, if it is compressed, the files that are packed in it."""

import io
import weakref
from contextlib import suppress
from functools import partial
from itertools import chain
from pathlib import Path
from typing import IO

from engines.formats.member import Member
from engines.formats.signatures import MARK_LENGTH, compression_of
from engines.formats.streams import BlockStream, UnchangedFile


def members_of(stream: IO[bytes], name: str, path: Path | None) -> list[Member]:
    """Return at least one member, or raise `StorageError`. The content decides, not the name."""
    head = stream.read(MARK_LENGTH)
    raw: io.RawIOBase
    if stream.seekable():
        stream.seek(0)
        raw = UnchangedFile(stream)
    else:
        raw = BlockStream(chain([head], iter(partial(stream.read, io.DEFAULT_BUFFER_SIZE), b"")))
        weakref.finalize(raw, stream.close)
    whole = Member(name, Path(name).suffix.lower(), lambda: raw, partial(_beside, path))
    if not (compression := compression_of(head)):
        return [whole]
    from engines.formats import unpacking  # Slow to import, and seldom needed.

    return unpacking.members_in(whole, compression)


def _beside(path: Path | None, name: str, length: int) -> bytes:
    with suppress(OSError):
        for other in path.parent.iterdir() if path else ():
            if other.name.lower() == name and other.is_file():
                with other.open("rb") as file:
                    return file.read(length)
    return b""
