"""Another program's engine as an opponent, through python-chess."""

import asyncio
import os
import shlex
from contextlib import suppress

import chess
import chess.engine

from engines.core.game import AnyGame
from engines.core.text import one_line, quoted
from engines.search.timing import thinking_time
from engines.services.client import OutsideEngineError

THINKING_TIME, PATIENCE = 1.0, 10.0  # Seconds.


class OutsideEngine:
    """A UCI engine's process. It is started when first needed, and again after any failure."""

    def __init__(self, command: str) -> None:
        self.command = command
        self._process: asyncio.SubprocessTransport | None = None
        self._engine: chess.engine.UciProtocol | None = None

    async def choose_move(self, game: AnyGame) -> str:
        """Return the code of the engine's move, or raise `OutsideEngineError`."""
        try:
            async with asyncio.timeout(PATIENCE):
                engine = self._engine or await self._start()
                limit = chess.engine.Limit(time=min(THINKING_TIME, thinking_time(game)))
                move = (await engine.play(_board_of(game), limit, game=game)).move
        except (OSError, ValueError, chess.engine.EngineError) as error:
            await self.close()
            raise OutsideEngineError(
                f"The engine {quoted(self.command)} {_cause(error)}."
            ) from None
        if not move:
            raise OutsideEngineError(f"The engine {quoted(self.command)} gave no move.")
        return move.uci()

    async def close(self) -> None:
        process, self._process, self._engine = self._process, None, None
        if process:
            process.close()
            with suppress(TimeoutError):
                await asyncio.wait_for(self._exit, PATIENCE)

    async def _start(self) -> chess.engine.UciProtocol:
        await self.close()  # An earlier start may have been cancelled halfway.
        # A path may hold spaces, so it is split into words only if it is no file as it stands.
        path = os.path.expanduser(self.command)  # noqa: PTH111 - Path.expanduser raises on ~nobody.
        words = [path] if os.path.isfile(path) else shlex.split(path)  # noqa: PTH113
        self._process, engine = await chess.engine.UciProtocol.popen(
            words, setpgrp=True, stderr=asyncio.subprocess.DEVNULL
        )
        self._exit = engine.returncode
        await engine.initialize()
        self._engine = engine
        return engine


def _board_of(game: AnyGame) -> chess.Board:
    start = game.history.start.board
    board = chess.Board(start.text(), chess960=start.chess960)
    for move in game.history.current.moves_from_start():
        board.push_uci(move.code)
    return board


def _cause(error: Exception) -> str:
    match error:
        case TimeoutError():
            return "does not answer"
        case OSError():
            return f"cannot be started: {str(error.strerror).lower()}"
        case chess.engine.EngineTerminatedError():
            return "has died"
    return f"failed: {one_line(str(error))[:100]}"
