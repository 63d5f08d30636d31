"""Telling a binary file by its first bytes: a compressed one, or a WTHOR database."""

import re
from contextlib import suppress
from pathlib import Path

MARK_LENGTH = 10
_MARKS = {
    ".zip": rb"PK\x03\x04|PK\x05\x06",
    ".gz": rb"\x1f\x8b\x08",
    ".bz2": rb"BZh[1-9](?:1AY&SY|\x17rE8P\x90)",
    ".zst": rb"\x28\xb5\x2f\xfd|[\x50-\x5f]\x2a\x4d\x18",  # A frame, or one that is to be skipped.
    ".xz": rb"\xfd7zXZ",
}
COMPRESSED_SUFFIXES = tuple(_MARKS)
# WTHOR has no mark. Its header has a date in the 1900s or 2000s, and later a board's width.
_WTHOR = re.compile(rb"[\x13\x14].[\x01-\x0c][\x01-\x1f].{8}[\x00\x08\x0a].{3}", re.DOTALL)


def is_wthor(head: bytes) -> bool:
    """Whether a file begins with a plausible WTHOR header."""
    return bool(_WTHOR.match(head))


def compression_of(head: bytes) -> str:
    """Return the usual suffix of a compressed file that begins so, or "" if it is none."""
    return next((suffix for suffix, mark in _MARKS.items() if re.match(mark, head)), "")


def is_compressed(path: Path) -> bool:
    """Whether an ordinary file is compressed, whatever its name."""
    with suppress(OSError), path.open("rb") as file:
        return bool(compression_of(file.read(MARK_LENGTH)))
    return False
