"""What ends Parlour from outside its own flow: signals, and faults in the background."""

import asyncio
import signal
from collections.abc import Callable
from typing import Any

_ENDINGS = (signal.SIGHUP, signal.SIGINT, signal.SIGQUIT, signal.SIGTERM)


def status_of(number: int) -> int:
    """The exit status by which a shell tells a death by that signal."""
    return 128 + number


def on_ending(end: Callable[[int], object]) -> None:
    """Have the event loop call `end` with an exit status. What nohup ignores stays ignored."""
    for number in _ENDINGS:
        if signal.getsignal(number) is not signal.SIG_IGN:
            asyncio.get_running_loop().add_signal_handler(number, end, status_of(number))


def on_fault(end: Callable[[BaseException], object]) -> None:
    """Hear of exceptions in tasks and timers, which the event loop would only log."""

    def handle(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
        if "exception" in context:
            end(context["exception"])

    asyncio.get_running_loop().set_exception_handler(handle)
