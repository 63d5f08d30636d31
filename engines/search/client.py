"""The parent's end of the worker process."""

import asyncio
import json
import sys
from asyncio.subprocess import DEVNULL, PIPE, Process
from contextlib import suppress
from enum import IntEnum, auto
from itertools import count, islice
from typing import Any

from engines.game import AnyGame
from engines.history import Command, MoveCommand
from engines.search.engine import REMEMBERED_PLIES, Thought
from engines.search.question import Question
from engines.search.timing import thinking_time

# -P keeps the working folder off the path: a chess.py or engines/ there must not be imported.
_COMMAND = (sys.executable, "-P", "-m", "engines.search.worker")


class WorkerDiedError(Exception):
    """The process ended, or would not start. The next request starts another."""


class OutsideEngineError(Exception):
    """An engine that is not ours gave no move. The message says why."""


class Urgency(IntEnum):
    """A request stops any less urgent one that is under way, which is then put again."""

    DEEP_ANALYSIS = auto()
    REVIEW = auto()
    AWAITED = auto()  # Someone is looking at the place where the answer will be.
    MOVE = auto()


class SearchClient:
    """Puts one request at a time to the worker. Cancelling a call stops its search."""

    def __init__(self) -> None:
        self._process: Process | None = None
        self._ids = count()
        self._turn = asyncio.Lock()
        self._open: list[Urgency] = []  # Of each request that has not been answered.
        self._serving: Urgency | None = None  # None also once that request has been stopped.

    @property
    def pid(self) -> int | None:
        return self._process.pid if self._process else None

    async def choose_move(self, game: AnyGame, level: int) -> str:
        request = {
            "level": level,
            "seconds": thinking_time(game),
            **_describe(game, game.history.current),
        }
        return (await self._in_turn(request, Urgency.MOVE))[0].move

    async def ask(
        self,
        game: AnyGame,
        position: Command[Any],
        question: Question,
        urgency: Urgency = Urgency.AWAITED,
    ) -> list[Thought]:
        return await self._in_turn({"question": question, **_describe(game, position)}, urgency)

    async def _in_turn(self, request: dict[str, Any], urgency: Urgency) -> list[Thought]:
        self._open.append(urgency)
        if self._serving and self._serving < urgency:
            self._serving = None
            self._send(None)
        try:
            while True:
                async with self._turn:
                    if urgency == max(self._open):
                        self._serving = urgency
                        thoughts = await self._served(request)
                        if self._serving:
                            self._serving = None
                            return thoughts
                await asyncio.sleep(0)
        finally:
            self._open.remove(urgency)

    async def _served(self, request: dict[str, Any]) -> list[Thought]:
        try:
            return await self._exchange({"id": next(self._ids), **request})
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

    async def _exchange(self, request: dict[str, Any]) -> list[Thought]:
        if self._process is None:
            # In a session of its own, it gets none of the terminal's signals.
            self._process = await asyncio.create_subprocess_exec(
                *_COMMAND, stdin=PIPE, stdout=PIPE, stderr=DEVNULL, start_new_session=True
            )
        replies = self._process.stdout
        assert replies is not None
        self._send(request)
        if not self._serving:  # It was stopped while the worker was starting.
            self._send(None)
        while line := await replies.readline():
            reply = json.loads(line)
            if reply["id"] == request["id"]:  # Others answer positions that have been left.
                return [Thought._make([*facts, tuple(line)]) for *facts, line in reply["thoughts"]]
        raise BrokenPipeError

    def _send(self, request: dict[str, Any] | None) -> None:
        if self._process and self._process.stdin and not self._process.stdin.is_closing():
            self._process.stdin.write(f"{json.dumps(request)}\n".encode())


def _describe(game: AnyGame, position: Command[Any]) -> dict[str, Any]:
    """A position, with enough of its past to see repetitions."""
    *recent, origin = islice(position.lineage(), REMEMBERED_PLIES)
    moves = [step for step in reversed(recent) if isinstance(step, MoveCommand)]
    return {
        "game": game.name,
        "size": str(game.board.size),
        "position": origin.board.text(),
        "moves": [move.code for move in moves],
    }
