"""Puzzles that the engine composes."""

import asyncio

from engines.core.game import AnyGameType
from engines.progress.attempts import AttemptLog, Origin
from engines.puzzles.composer import check_composable
from engines.puzzles.ladder import next_difficulty
from engines.puzzles.puzzle import WINNING_MOVE, Puzzle, set_up
from tui.control.context import Context
from tui.control.training.puzzles import PuzzleSource, PuzzleTask
from tui.control.workspace import Workspace


def source_for(workspace: Workspace, log: AttemptLog, difficulty: str) -> PuzzleSource:
    """Return the source for `train [N]`."""
    check_composable(workspace.game.type)
    return EngineSource(workspace.context, log, workspace.game.type)


class EngineSource(PuzzleSource):
    """Endless new puzzles. The next is composed while the player works on the one before."""

    origin = Origin.ENGINE

    def __init__(self, context: Context, log: AttemptLog, game_type: AnyGameType) -> None:
        super().__init__(context, log)
        self._type = game_type
        self._coming: asyncio.Task[tuple[str, list[str], int]] | None = None

    def take(self) -> PuzzleTask | None:
        if not (self._coming and self._coming.done() and not self._coming.exception()):
            return None
        (position, solution, difficulty), self._coming = self._coming.result(), self._compose()
        game = set_up(self._type, self._type.start_board(None, position))
        return PuzzleTask(
            Puzzle.of_line(game, solution, WINNING_MOVE), f"Puzzle of difficulty {difficulty}"
        )

    async def prepare(self) -> None:
        if not self._coming or self._coming.done():
            self._coming = self._compose()
        (coming,), _ = await asyncio.wait([self._coming])
        if not coming.cancelled():  # As it is when the training ends meanwhile.
            coming.result()

    def close(self) -> None:
        if self._coming and not self._coming.cancel():
            self._coming.exception()  # Or asyncio would report a dead worker that nobody awaited.
        self._coming = None

    def _compose(self) -> asyncio.Task[tuple[str, list[str], int]]:
        name, client = self._type.name, self._context.search
        return asyncio.create_task(client.compose(name, next_difficulty(self._log, name)))
