"""The parent's end of the worker process."""

import asyncio
import signal
import sys
from asyncio.subprocess import DEVNULL, PIPE, Process
from contextlib import suppress
from enum import IntEnum, auto
from itertools import count
from typing import Any, TypeVar

from engines.core.game import AnyGame
from engines.core.tree import GameNode
from engines.search.analysis import AnalysisRequest
from engines.search.engine import SearchResult
from engines.search.timing import thinking_time
from engines.services.requests import (
    PING,
    Analyse,
    ChooseMove,
    Compose,
    RecentPlay,
    Request,
    from_line,
    to_line,
)

T = TypeVar("T")

# -P keeps the working folder off the path: a chess.py or engines/ there must not be imported.
_COMMAND = (sys.executable, "-P", "-m", "engines.services.worker")
PING_INTERVAL = 1.0  # Seconds of silence, after which the worker is asked for a sign of life.
MAX_PINGS = 15  # They are counted, not timed, since this process may itself be suspended.


class WorkerDiedError(Exception):
    """The worker ended, hung, or would not start. The next request starts another."""


class OutsideEngineError(Exception):
    """An engine that is not ours gave no move. The message says why."""


class Urgency(IntEnum):
    """A request's priority. It interrupts any less urgent search, which is then sent again."""

    DEEP_ANALYSIS = auto()
    REVIEW = auto()
    NEXT_PUZZLE = auto()
    AWAITED = auto()  # Someone is looking at the place where the answer will be.
    MOVE = auto()


class SearchClient:
    """Sends one request at a time to the worker. Cancelling a call stops its search."""

    def __init__(self, idle_limit: float | None = None) -> None:
        """With an `idle_limit`, the worker ends after so many seconds without a request."""
        self._idle_limit = idle_limit
        self._retirement: asyncio.Task[None] | None = None
        self._process: Process | None = None
        self._ids = count()
        self._lock = asyncio.Lock()
        self._pending: list[Urgency] = []  # The urgency of each unanswered request.
        self._serving: Urgency | None = None  # The running request's, until it is stopped.

    @property
    def pid(self) -> int | None:
        return self._process.pid if self._process else None

    async def choose_move(self, game: AnyGame, level: int) -> str:
        """Return the code of the move that a level plays in the game's current position."""
        play = RecentPlay.up_to(game, game.history.current)
        (best,) = await self._schedule(ChooseMove(play, level, thinking_time(game)), Urgency.MOVE)
        return best.move

    async def ask(
        self,
        game: AnyGame,
        position: GameNode[Any],
        analysis: AnalysisRequest,
        urgency: Urgency = Urgency.AWAITED,
    ) -> list[SearchResult]:
        """Analyse any position of a game. Returns the results with the best first."""
        return await self._schedule(Analyse(RecentPlay.up_to(game, position), analysis), urgency)

    async def compose(self, game_name: str, difficulty: int) -> tuple[str, list[str], int]:
        """Return a new puzzle's position, solution and difficulty. Any try is judged before it."""
        (puzzle,) = await self._schedule(Compose(game_name, difficulty), Urgency.NEXT_PUZZLE)
        return puzzle

    async def _schedule(self, request: Request[T], urgency: Urgency) -> T:
        """Wait until no request is more urgent, and send this one until it runs uninterrupted."""
        self._pending.append(urgency)
        self._call_off_retirement()
        if self._serving and self._serving < urgency:
            self._serving = None
            self._send(None)
        try:
            while True:
                async with self._lock:
                    if urgency == max(self._pending):
                        self._serving = urgency
                        results = await self._serve(request)
                        if self._serving:
                            self._serving = None
                            return results
                await asyncio.sleep(0)
        finally:
            self._pending.remove(urgency)
            if self._idle_limit is not None and self._process and not self._pending:
                self._retirement = asyncio.create_task(self._retire(self._idle_limit))

    async def _retire(self, seconds: float) -> None:
        await asyncio.sleep(seconds)
        self._retirement = None
        await self.close()

    def _call_off_retirement(self) -> None:
        if self._retirement:
            self._retirement.cancel()
        self._retirement = None

    async def _serve(self, request: Request[T]) -> T:
        try:
            return await self._exchange(request)
        except asyncio.CancelledError:
            self._send(None)
            raise
        except (OSError, ValueError) as error:
            await self.close()
            raise WorkerDiedError from error

    async def close(self) -> None:
        """End the worker, if there is one. The next request starts another."""
        self._call_off_retirement()
        process, self._process = self._process, None
        if process:
            with suppress(ProcessLookupError):
                process.kill()
            await process.communicate()

    async def _exchange(self, request: Request[T]) -> T:
        if self._process is None:
            # In a session of its own, it gets none of the terminal's signals.
            self._process = await asyncio.create_subprocess_exec(
                *_COMMAND, stdin=PIPE, stdout=PIPE, stderr=DEVNULL, start_new_session=True
            )
        process, number = self._process, next(self._ids)
        self._send((number, request))
        if not self._serving:  # It was stopped while the worker was starting.
            self._send(None)
        while (line := await _next_line(process)).endswith(b"\n"):  # Or it died in mid-line.
            if line == PING:
                continue
            reply: tuple[int, T] = from_line(line)
            if reply[0] == number:  # Others answer positions that have been left.
                return reply[1]
        raise BrokenPipeError

    def _send(self, message: tuple[int, Request[Any]] | None) -> None:
        """Send a numbered request. Like None, it stops the search under way."""
        if self._process and self._process.stdin and not self._process.stdin.is_closing():
            self._process.stdin.write(to_line(message))


async def _next_line(worker: Process) -> bytes:
    """Return the worker's next line, or b"" if it has ended or answers no ping."""
    assert worker.stdin and worker.stdout
    for _ in range(MAX_PINGS):
        with suppress(TimeoutError):
            async with asyncio.timeout(PING_INTERVAL):
                return await worker.stdout.readline()
        worker.send_signal(signal.SIGCONT)  # No shell would continue a worker that was stopped.
        worker.stdin.write(PING)
    return b""
