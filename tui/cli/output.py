"""What the commands say beside their results."""

import sys
import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

from engines.core.text import one_line

T = TypeVar("T")

BAD_INPUT = 1
_PROGRESS_INTERVAL = 0.5  # Seconds. Work that ends sooner shows none.
_CLEAR_LINE = "\r\x1b[K"


def complain(message: str, status: int = BAD_INPUT) -> int:
    start = _CLEAR_LINE if sys.stderr.isatty() else ""
    print(f"{start}{one_line(message)}", file=sys.stderr)
    return status


def with_progress(items: Iterable[T], noun: str) -> Iterator[T]:
    """Pass items on, counting them on standard error if that is a terminal."""
    if not sys.stderr.isatty():
        yield from items
        return
    started = shown = time.monotonic()
    try:
        for count, item in enumerate(items):
            if time.monotonic() > shown + _PROGRESS_INTERVAL:
                shown = time.monotonic()
                print(f"{_CLEAR_LINE}{count:,} {noun}", end="", file=sys.stderr, flush=True)
            yield item
    finally:
        if shown > started:
            print(_CLEAR_LINE, end="", file=sys.stderr, flush=True)
