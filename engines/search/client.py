"""The parent's end of the worker process."""

import asyncio
import json
import sys
from asyncio.subprocess import DEVNULL, PIPE, Process
from contextlib import suppress
from itertools import count, islice
from typing import Any

from engines.game import AnyGame
from engines.history import MoveCommand
from engines.search.engine import REMEMBERED_PLIES

# -P keeps the working folder off the path: a chess.py or engines/ there must not be imported.
_COMMAND = (sys.executable, "-P", "-m", "engines.search.worker")


class WorkerDiedError(Exception):
    """The process ended, or would not start. The next request starts another."""


class OutsideEngineError(Exception):
    """An engine that is not ours gave no move. The message says why."""


class SearchClient:
    """Asks for one move at a time. Cancelling the call stops the search."""

    def __init__(self) -> None:
        self._process: Process | None = None
        self._ids = count()
        self._turn = asyncio.Lock()

    @property
    def pid(self) -> int | None:
        return self._process.pid if self._process else None

    async def choose_move(self, game: AnyGame, level: int) -> str:
        request = {"id": next(self._ids), "level": level, **_describe(game)}
        async with self._turn:
            try:
                return await self._ask(request)
            except asyncio.CancelledError:
                self._send(None)
                raise
            except (OSError, ValueError) as error:
                await self.close()
                raise WorkerDiedError from error

    async def close(self) -> None:
        process, self._process = self._process, None
        if process:
            with suppress(ProcessLookupError):
                process.kill()
            await process.communicate()

    async def _ask(self, request: dict[str, Any]) -> str:
        if self._process is None:
            # In a session of its own, it gets none of the terminal's signals.
            self._process = await asyncio.create_subprocess_exec(
                *_COMMAND, stdin=PIPE, stdout=PIPE, stderr=DEVNULL, start_new_session=True
            )
        replies = self._process.stdout
        assert replies is not None
        self._send(request)
        while line := await replies.readline():
            reply = json.loads(line)
            if reply["id"] == request["id"]:  # Others answer positions that have been left.
                return str(reply["move"])
        raise BrokenPipeError

    def _send(self, request: dict[str, Any] | None) -> None:
        if self._process and self._process.stdin and not self._process.stdin.is_closing():
            self._process.stdin.write(f"{json.dumps(request)}\n".encode())


def _describe(game: AnyGame) -> dict[str, Any]:
    """The current position, with enough of its past to see repetitions."""
    *recent, origin = islice(game.history.current.lineage(), REMEMBERED_PLIES)
    moves = [step for step in reversed(recent) if isinstance(step, MoveCommand)]
    return {
        "game": game.name,
        "size": str(game.board.size),
        "position": origin.board.text(),
        "moves": [move.code for move in moves],
    }
