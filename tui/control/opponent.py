"""Having the computer think about one position at a time."""

import asyncio
from collections.abc import Callable
from typing import TYPE_CHECKING

from engines.game import AnyGame
from engines.players import AIPlayer, OutsidePlayer
from engines.search.client import OutsideEngineError, SearchClient, WorkerDiedError
from engines.search.timing import thinking_time

if TYPE_CHECKING:
    from engines.chess.uci.outside import OutsideEngine

ATTEMPTS = 3


class Opponent:
    def __init__(
        self, on_move: Callable[[str], None], on_trouble: Callable[[str], None], pace: float
    ) -> None:
        """`pace` is the least time that a move takes, so that the one before it can be seen."""
        self.client = SearchClient()
        self.outside_command = ""
        self._outside: OutsideEngine | None = None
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
        if self._outside:
            await self._outside.close()

    async def _find_move(self, game: AnyGame, player: AIPlayer) -> None:
        clock = asyncio.get_running_loop().time
        earliest = clock() + min(self._pace, thinking_time(game))
        await asyncio.sleep(0)  # From Python 3.12, Textual starts a task before it can be noted.
        for _ in range(ATTEMPTS):
            try:
                move = await self._ask(game, player)
            except OutsideEngineError as error:
                self._task = None
                return self._on_trouble(f"{error} Redo tries again, or level N takes over.")
            except WorkerDiedError:
                self._on_trouble("The computer's process died, so another was started.")
            else:
                await asyncio.sleep(earliest - clock())
                self._task = None
                return self._on_move(move)
        self._task = None
        return self._on_trouble("The computer's process keeps dying. Redo tries again.")

    async def _ask(self, game: AnyGame, player: AIPlayer) -> str:
        if not (isinstance(player, OutsidePlayer) and game.has_outside_engines):
            return await self.client.choose_move(game, player.level)
        if not self.outside_command:
            raise OutsideEngineError("The settings name no engine.")
        from engines.chess.uci.outside import OutsideEngine  # python-chess is slow to import.

        if self._outside and self._outside.command != self.outside_command:
            await self._outside.close()
            self._outside = None
        self._outside = self._outside or OutsideEngine(self.outside_command)
        return await self._outside.choose_move(game)
