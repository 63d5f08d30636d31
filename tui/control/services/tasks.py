"""Work that goes on in the background, such as a search for a tip."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any
from weakref import WeakSet

from engines.services.client import WorkerDiedError

Work = Coroutine[Any, Any, None]


class Tasks:
    """Runs at most one task of each name, and calls back whenever one has ended."""

    def __init__(self, on_done: Callable[[], None]) -> None:
        self._on_done = on_done
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self._positions: dict[str, object] = {}
        self._long: WeakSet[asyncio.Task[None]] = WeakSet()

    def running(self, *, with_long: bool = True) -> list[asyncio.Task[None]]:
        return [task for task in self._tasks.values() if with_long or task not in self._long]

    def is_running(self, name: str) -> bool:
        return name in self._tasks

    def start(
        self,
        name: str,
        work: Work,
        tell: Callable[[str], object],
        about: object = None,
        *,
        is_long: bool = False,
    ) -> None:
        """Start a task, and cancel any earlier one with the same name.

        `tell` is given the message if the search's process dies. A task that is `about` a position
        is cancelled when that leaves the view. A typed line never waits for one that `is_long`.
        """

        def on_done(task: asyncio.Task[None]) -> None:
            if self._tasks.get(name) is not task:
                return
            del self._tasks[name]
            try:
                task.result()
            except WorkerDiedError:
                tell("The computer's process died. Ask again, and another is started.")
            self._on_done()

        self.stop(name)
        self._tasks[name], self._positions[name] = asyncio.create_task(work), about
        self._tasks[name].add_done_callback(on_done)
        if is_long:
            self._long.add(self._tasks[name])

    def stop(self, name: str) -> None:
        if (task := self._tasks.pop(name, None)) and task is not asyncio.current_task():
            task.cancel()

    def follow(self, position: object) -> None:
        """Stop any work that is about another position than the one in view."""
        for name, about in self._positions.items():
            if about and about is not position:
                self.stop(name)

    async def finished(self, *, with_long: bool = True) -> None:
        while tasks := self.running(with_long=with_long):
            await asyncio.wait(tasks)

    async def close(self) -> None:
        tasks = list(self._tasks.values())
        for name in list(self._tasks):
            self.stop(name)
        if tasks:
            await asyncio.wait(tasks)
