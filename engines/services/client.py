"""The parent's end of the worker process."""

import asyncio
import json
import signal
import sys
from asyncio.subprocess import DEVNULL, PIPE, Process
from contextlib import suppress
from enum import IntEnum, auto
from itertools import count, islice
from typing import Any

from engines.core.game import AnyGame
from engines.core.tree import GameNode, MoveNode
from engines.search.analysis import AnalysisRequest
from engines.search.engine import REPETITION_PLIES, SearchResult
from engines.search.timing import thinking_time

# -P keeps the working folder off the path: a chess.py or engines/ there must not be imported.
_COMMAND = (sys.executable, "-P", "-m", "engines.services.worker")
PING = b"\n"  # The worker echoes an empty line, also while it searches.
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
        request = {
            "level": level,
            "seconds": thinking_time(game),
            **_describe(game, game.history.current),
        }
        return _result(*await self._schedule(request, Urgency.MOVE)).move

    async def ask(
        self,
        game: AnyGame,
        position: GameNode[Any],
        analysis: AnalysisRequest,
        urgency: Urgency = Urgency.AWAITED,
    ) -> list[SearchResult]:
        """Analyse any position of a game. Returns the results with the best first."""
        request = {"analysis": analysis, **_describe(game, position)}
        return list(map(_result, await self._schedule(request, urgency)))

    async def compose(self, game_name: str, difficulty: int) -> tuple[str, list[str], int]:
        """Return a new puzzle's position, solution and difficulty. Any try is judged before it."""
        request = {"game": game_name, "difficulty": difficulty}
        ((position, solution, difficulty),) = await self._schedule(request, Urgency.NEXT_PUZZLE)
        return position, solution, difficulty

    async def _schedule(self, request: dict[str, Any], urgency: Urgency) -> list[Any]:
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

    async def _serve(self, request: dict[str, Any]) -> list[Any]:
        try:
            return await self._exchange({"id": next(self._ids), **request})
        except asyncio.CancelledError:
            self._send(None)
            raise
        except (OSError, ValueError) as error:
            await self.close()
            raise WorkerDiedError from error

    async def close(self) -> None:
        self._call_off_retirement()
        process, self._process = self._process, None
        if process:
            with suppress(ProcessLookupError):
                process.kill()
            await process.communicate()

    async def _exchange(self, request: dict[str, Any]) -> list[Any]:
        if self._process is None:
            # In a session of its own, it gets none of the terminal's signals.
            self._process = await asyncio.create_subprocess_exec(
                *_COMMAND, stdin=PIPE, stdout=PIPE, stderr=DEVNULL, start_new_session=True
            )
        process = self._process
        self._send(request)
        if not self._serving:  # It was stopped while the worker was starting.
            self._send(None)
        while line := await _next_line(process):
            if line == PING:
                continue
            reply = json.loads(line)
            if reply["id"] == request["id"]:  # Others answer positions that have been left.
                return list(reply["results"])
        raise BrokenPipeError

    def _send(self, request: dict[str, Any] | None) -> None:
        if self._process and self._process.stdin and not self._process.stdin.is_closing():
            self._process.stdin.write(f"{json.dumps(request)}\n".encode())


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


def _result(fields: list[Any]) -> SearchResult:
    *others, line = fields
    return SearchResult._make([*others, tuple(line)])


def _describe(game: AnyGame, position: GameNode[Any]) -> dict[str, Any]:
    """Return a position as the worker reads it, with enough of its past to see repetitions."""
    *recent, origin = islice(position.ancestors(), REPETITION_PLIES)
    moves = [node for node in reversed(recent) if isinstance(node, MoveNode)]
    return {
        "game": game.name,
        "size": str(game.board.size),
        "position": origin.board.text(),
        "moves": [move.code for move in moves],
    }
