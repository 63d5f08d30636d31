"""Puzzles that the engine composes."""

import asyncio
import re
from contextlib import suppress

from engines.core.game import AnyGameType
from engines.formats.errors import StorageError
from engines.progress.attempts import Attempt, AttemptLog, Mark, Origin
from engines.puzzles.composer import check_composable
from engines.puzzles.ladder import EASIEST, HARDEST, STEPS, next_difficulty
from engines.puzzles.puzzle import WINNING_MOVE, Puzzle, set_up
from tui.control.actions import require
from tui.control.context import Context
from tui.control.tab.modes.base import Mode, TabParts
from tui.control.training import puzzle_files
from tui.control.training.puzzles import PuzzleSource, PuzzleTask
from tui.control.training.source import Proceed
from tui.control.workspace import Workspace

DIFFICULTIES = {str(each): each for each in range(EASIEST, HARDEST + 1)}
NO_SUCH_DIFFICULTY = (
    f"The difficulty is from {EASIEST} to {HARDEST}. For ratings, name a file: FILE 1500-1800"
)


def is_difficulty(words: str) -> bool:
    """Whether some words are meant as a difficulty, even one such as 4.5 or 1500-1800."""
    return bool(re.fullmatch(r"[-+]?\d[-–+.,\d]*", words))


def source_for(workspace: Workspace, log: AttemptLog, difficulty: str) -> PuzzleSource:
    """Return the source for `train [N]`. A number that is no difficulty may name a file."""
    context = workspace.context
    if difficulty and difficulty not in DIFFICULTIES:
        require(puzzle_files.is_file(workspace, difficulty), NO_SUCH_DIFFICULTY)
        encoding = context.preferences.settings.encoding
        return puzzle_files.source_for(workspace, log, difficulty, encoding)
    check_composable(workspace.game.type)
    return EngineSource(context, log, workspace.game.type, DIFFICULTIES.get(difficulty))


class EngineSource(PuzzleSource):
    """Endless new puzzles. While one is open, another is composed for each way that it may go."""

    origin = Origin.ENGINE

    def __init__(
        self, context: Context, log: AttemptLog, game_type: AnyGameType, chosen: int | None
    ) -> None:
        """`chosen` is the difficulty to begin at, in place of the one that has been reached."""
        super().__init__(context, log)
        self._type, self._chosen = game_type, chosen
        self._coming: dict[int, asyncio.Task[tuple[str, list[str], int]]] = {}  # By difficulty.

    @property
    def _difficulty(self) -> int:
        return self._chosen or next_difficulty(self._log, self._type.name)

    def take(self) -> PuzzleTask | None:
        coming = self._coming.get(self._difficulty)
        if not (coming and coming.done() and not coming.exception()):
            return None
        position, solution, difficulty = self._coming.pop(self._difficulty).result()
        game = set_up(self._type, self._type.start_board(None, position))
        return PuzzleTask(
            Puzzle.of_line(game, solution, WINNING_MOVE), f"Puzzle of difficulty {difficulty}"
        )

    async def prepare(self) -> None:
        self._compose(self._difficulty)
        (coming,), _ = await asyncio.wait([self._coming[self._difficulty]])
        if not coming.cancelled():  # As it is when the training ends meanwhile.
            coming.result()

    def mode_for(self, tab: TabParts, task: PuzzleTask, proceed: Proceed) -> Mode:
        name = self._type.name
        if self._chosen:  # Only now, so that a puzzle which was left for this one comes before it.
            with suppress(StorageError):  # The player is told when the result is not saved either.
                self._log.add(Attempt(self._now, name, self.origin, Mark.CHOSEN, "", self._chosen))
            self._chosen = None
        self._compose(*(next_difficulty(self._log, name, after=mark) for mark in STEPS))
        return super().mode_for(tab, task, proceed)

    def note(self, task: PuzzleTask, mark: Mark, *, is_done: bool) -> None:
        super().note(task, mark, is_done=is_done)
        if is_done:
            self._compose(self._difficulty)

    def close(self) -> None:
        self._compose()

    def _compose(self, *difficulties: int) -> None:
        """Work on a puzzle of each of these difficulties, and no other. Finished ones are kept."""
        for difficulty, coming in list(self._coming.items()):
            if coming.exception() if coming.done() else difficulty not in difficulties:
                self._coming.pop(difficulty).cancel()
        for difficulty in difficulties:
            if difficulty not in self._coming:
                work = self._context.search.compose(self._type.name, difficulty)
                self._coming[difficulty] = asyncio.create_task(work)
