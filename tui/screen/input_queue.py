"""Keeping input in order.

Textual hands each key to whatever has the focus when the key is read. Keys that arrive in one
burst, as they do over a slow link, would reach the old screen while a dialog is still opening.
So each is held back until the one before it has had all its effects.
"""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any

from textual import events
from textual.app import App

from tui.screen import alt
from tui.terminal.keyboard import AltPrefix

_QUIET_TURNS = 4  # Of the event loop: enough for a message to pass from one widget to the next.
_MAX_TURNS = 5_000


class InputQueue:
    """Delivers keys, clicks and pastes one at a time, each once the app is at rest."""

    def __init__(self, app: App[Any], deliver: Callable[[events.Event], Awaitable[None]]) -> None:
        self._app = app
        self._deliver = deliver
        self._events: asyncio.Queue[events.Event] = asyncio.Queue()

    def hold(self, event: events.Event) -> bool:
        """Take an event if it is fresh input. Returns whether it did."""
        is_fresh = isinstance(event, events.InputEvent | events.Paste) and not event.is_forwarded
        if is_fresh:
            self._events.put_nowait(event)
        return is_fresh

    def backlog(self) -> int:
        """Return how many events are held, or on their way here."""
        return self._events.qsize() + self._app.message_queue_size

    async def run(self) -> None:
        """Deliver the held events, for as long as the app runs."""
        modified = None  # The key after an Alt prefix, which is dealt with together with it.
        while True:
            event = await self._events.get()
            if isinstance(event, AltPrefix):
                modified = event.modified
                for key in alt.keys_for(event, self._app.screen):
                    await self._give(key)
            elif event is not modified:
                await self._give(event)
            self._events.task_done()

    async def drained(self) -> None:
        """Wait until every held event has had its effects."""
        await self._events.join()

    async def _give(self, event: events.Event) -> None:
        await self._deliver(event)
        if not isinstance(event, events.MouseMove):
            await self._settled()

    async def _settled(self) -> None:
        quiet = 0
        for _ in range(_MAX_TURNS):
            await asyncio.sleep(0)
            quiet = 0 if self._is_busy() else quiet + 1
            if quiet == _QUIET_TURNS:
                return

    def _is_busy(self) -> bool:
        if not self._app.screen_stack:
            return False
        screen = self._app.screen
        nodes = (self._app, screen, *(screen.focused.ancestors_with_self if screen.focused else ()))
        return not screen.is_mounted or any(node.message_queue_size for node in nodes)
