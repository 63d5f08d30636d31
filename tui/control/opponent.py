"""Having the computer think about one position at a time."""

import asyncio
from collections.abc import Callable

from engines.game import AnyGame
from engines.players import AIPlayer
from engines.search.client import SearchClient, WorkerDiedError

ATTEMPTS = 3


class Opponent:
    def __init__(
        self, on_move: Callable[[str], None], on_trouble: Callable[[str], None], pace: float
    ) -> None:
        """`pace` is the least time that a move takes, so that the one before it can be seen."""
        self.client = SearchClient()
        self._on_move = on_move
        self._on_trouble = on_trouble
        self._pace = pace
        self._task: asyncio.Task[None] | None = None
        self._subject: object = None

    @property
    def is_thinking(self) -> bool:
        return self._task is not None

    def think(self, game: AnyGame, player: AIPlayer) -> None:
        subject = (game.history.current, player)
        if not self._task or subject != self._subject:
            self.stop()
            self._subject = subject
            self._task = asyncio.create_task(self._find_move(game, player))

    def stop(self) -> None:
        if self._task:
            self._task.cancel()
        self._task = None

    async def finished(self) -> None:
        """Wait until the computer has nothing more to play."""
        while self._task:
            await asyncio.wait([self._task])

    async def close(self) -> None:
        task = self._task
        self.stop()
        if task:
            await asyncio.wait([task])
        await self.client.close()

    async def _find_move(self, game: AnyGame, player: AIPlayer) -> None:
        clock = asyncio.get_running_loop().time
        earliest = clock() + self._pace
        for _ in range(ATTEMPTS):
            try:
                move = await self.client.choose_move(game, player.level)
            except WorkerDiedError:
                self._on_trouble("The computer's process died, so another was started.")
            else:
                await asyncio.sleep(earliest - clock())
                self._task = None
                return self._on_move(move)
        self._task = None
        return self._on_trouble("The computer's process keeps dying. Redo tries again.")
