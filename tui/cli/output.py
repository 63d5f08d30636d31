"""What the commands say beside their results."""

import sys
import time
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from engines.core.text import one_line

T = TypeVar("T")

BAD_INPUT = 1
_PROGRESS_INTERVAL = 0.5  # Seconds. Work that ends sooner shows none.
_CLEAR_LINE = "\r\x1b[K"


def complain(message: str, status: int = BAD_INPUT) -> int:
    """Print a message as one line of standard error, and return the exit status to go with it."""
    start = _CLEAR_LINE if sys.stderr.isatty() else ""
    print(f"{start}{one_line(message)}", file=sys.stderr)
    return status


def with_progress(items: Iterable[T], noun: str) -> Iterator[T]:
    """Pass items on, counting them on standard error if that is a terminal."""
    return with_status(items, lambda count: f"{count:,} {noun}")


def with_status(items: Iterable[T], status: Callable[[int], str]) -> Iterator[T]:
    """Pass items on. A terminal's standard error shows `status` of how many have gone by."""
    if not sys.stderr.isatty():
        yield from items
        return
    started = shown = time.monotonic()
    try:
        for count, item in enumerate(items):
            if time.monotonic() > shown + _PROGRESS_INTERVAL:
                shown = time.monotonic()
                print(f"{_CLEAR_LINE}{status(count)}", end="", file=sys.stderr, flush=True)
            yield item
    finally:
        if shown > started:
            print(_CLEAR_LINE, end="", file=sys.stderr, flush=True)
