"""A file as a reader sees it, whether it stands alone or is packed in another."""

import io
from collections.abc import Callable
from typing import NamedTuple

# Given a name in lower case and a length, it returns the start of a file nearby, or nothing.
Neighbours = Callable[[str, int], bytes]


class Member(NamedTuple):
    """One file's worth of bytes."""

    name: str  # As a message gives it: with the zip's name before it, if there are several.
    suffix: str  # Of the name that it has when unpacked, in lower case.
    open: Callable[[], io.RawIOBase]  # To be called once.
    neighbours: Neighbours
    is_compressed: bool = False
