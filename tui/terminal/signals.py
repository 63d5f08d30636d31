"""What ends Parlour from outside its own flow: signals, and faults in the background."""

import asyncio
import signal
from collections.abc import Callable
from typing import Any

_ENDINGS = (signal.SIGHUP, signal.SIGINT, signal.SIGQUIT, signal.SIGTERM)


def status_of(number: int) -> int:
    """Return the exit status by which a shell tells a death by that signal."""
    return 128 + number


def on_ending(end: Callable[[int], object], at_once: Callable[[], object] = lambda: None) -> None:
    """Have the event loop call `end` with an exit status. `at_once` does not wait for the loop."""
    loop = asyncio.get_running_loop()

    def handle(number: int, frame: object) -> None:
        at_once()
        if not loop.is_closed():
            loop.call_soon_threadsafe(end, status_of(number))

    for number in _ENDINGS:
        if signal.getsignal(number) is not signal.SIG_IGN:  # As nohup leaves SIGHUP.
            signal.signal(number, handle)


def on_fault(end: Callable[[BaseException], object]) -> None:
    """Hear of exceptions in tasks and timers, which the event loop would only log."""

    def handle(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
        if "exception" in context:
            end(context["exception"])

    asyncio.get_running_loop().set_exception_handler(handle)
