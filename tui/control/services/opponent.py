"""Getting the computer's move, from our own search or from an outside engine."""

import asyncio
import math
from collections.abc import Callable
from random import Random
from typing import TYPE_CHECKING, Protocol

from engines.core.game import AnyGame
from engines.core.players import SourceKind
from engines.search import kernels
from engines.search.computer import AIPlayer
from engines.search.timing import thinking_time
from engines.services.client import OutsideEngineError, SearchClient, WorkerDiedError
from tui.settings.preferences import Preferences

if TYPE_CHECKING:
    from engines.services.uci.outside import OutsideEngine

ATTEMPTS = 3  # Before a worker that keeps dying is given up on.


class MoveSource(Protocol):
    """A way of coming by the move of the side to move: a Strategy, chosen by `Player.source`.

    The keyboard and a table need none, since their moves arrive unasked.
    """

    async def choose_move(self, game: AnyGame) -> str: ...

    async def close(self) -> None: ...


class WorkerSource:
    """Asks our own search, in the worker process."""

    def __init__(self, client: SearchClient) -> None:
        self._client = client

    async def choose_move(self, game: AnyGame) -> str:
        player = game.player_to_move
        assert isinstance(player, AIPlayer)
        return await self._client.choose_move(game, player.level_for_move(Random()))

    async def close(self) -> None:
        await self._client.close()


class OutsideEngineSource:
    """Asks the engine that the settings name, or a stand-in for games that it cannot play."""

    def __init__(self, preferences: Preferences, stand_in: MoveSource) -> None:
        self._preferences = preferences
        self._stand_in = stand_in
        self._engine: OutsideEngine | None = None

    async def choose_move(self, game: AnyGame) -> str:
        if not game.type.engine_protocol:
            return await self._stand_in.choose_move(game)
        if not (command := self._preferences.settings.engine):
            raise OutsideEngineError("The settings name no engine.")
        from engines.services.uci.outside import OutsideEngine  # python-chess is slow to import.

        if self._engine and self._engine.command != command:
            await self.close()
        self._engine = self._engine or OutsideEngine(command)
        return await self._engine.choose_move(game)

    async def close(self) -> None:
        if self._engine:
            await self._engine.close()
        self._engine = None


class Opponent:
    """Asks the source of the side to move in the background, and calls back with its move."""

    def __init__(self, client: SearchClient, preferences: Preferences, pace: float) -> None:
        """`pace` is the least time that a move takes, so that the one before it can be seen."""
        worker = WorkerSource(client)
        self._sources: dict[SourceKind, MoveSource] = {
            SourceKind.WORKER: worker,
            SourceKind.OUTSIDE_ENGINE: OutsideEngineSource(preferences, worker),
        }
        self._pace = pace
        self._task: asyncio.Task[None] | None = None
        self._subject: object = None
        self._has_checked_kernels = False

    @property
    def is_thinking(self) -> bool:
        return self._task is not None

    def think(
        self, game: AnyGame, on_move: Callable[[str], None], on_trouble: Callable[[str], None]
    ) -> None:
        """Start looking for a move in the current position, unless that is under way."""
        subject = (game.history.current, game.player_to_move, on_move)
        if not self._task or subject != self._subject:
            self.stop()
            self._subject = subject
            self._task = asyncio.create_task(self._find_move(game, on_move, on_trouble))

    def advice_on_strength(self, game: AnyGame) -> str:
        """Return how to install a missing kernel, the first time that one is wanted."""
        highest = math.ceil(game.player_to_move.strength or 0)
        if self._has_checked_kernels or highest < game.type.evaluation.first_compiled_level:
            return ""
        self._has_checked_kernels = game.type.evaluation.has_kernel(game.board.size)
        return kernels.ADVICE if kernels.is_missing(game) else ""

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
        for source in self._sources.values():
            await source.close()

    async def _find_move(
        self, game: AnyGame, on_move: Callable[[str], None], on_trouble: Callable[[str], None]
    ) -> None:
        clock, source = asyncio.get_running_loop().time, self._sources[game.player_to_move.source]
        earliest = clock() + min(self._pace, thinking_time(game))
        await asyncio.sleep(0)  # From Python 3.12, Textual starts a task before it can be noted.
        trouble = "The computer's process keeps dying. Redo tries again."
        for _ in range(ATTEMPTS):
            try:
                move = await source.choose_move(game)
            except OutsideEngineError as error:
                trouble = f"{error} Redo tries again, or level N takes over."
                break
            except WorkerDiedError:
                on_trouble("The computer's process died, so another was started.")
            else:
                await asyncio.sleep(earliest - clock())
                self._task = None
                on_move(move)
                return
        self._task = None
        on_trouble(trouble)
