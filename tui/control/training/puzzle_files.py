"""The puzzles of a file."""

import asyncio
import os
from collections.abc import Iterator
from functools import partial

from engines.formats.errors import StorageError
from engines.progress.attempts import AttemptLog, Origin
from engines.puzzles.choice import Choice, Survey, split_after_file
from engines.puzzles.files import PuzzleFile
from engines.puzzles.judging import with_answer
from tui.control.actions import RefusedError
from tui.control.context import Context
from tui.control.training.puzzles import PuzzleSource, PuzzleTask
from tui.control.workspace import Workspace

_MAX_BAD_ROWS = 200  # In a row. A file with more is taken to hold no puzzles.
_MAX_BARE_ROWS = 10_000  # A file is taken to have no ratings or themes if so many have none.
_ROWS_BETWEEN_KEYS = 20  # A key takes many turns of the event loop, so each must be short.


def source_for(workspace: Workspace, log: AttemptLog, what: str, encoding: str) -> PuzzleSource:
    """Return the source for `train FILE [LOW-HIGH] [THEME]`."""
    name, words = split_after_file(what, partial(is_file, workspace))
    file = PuzzleFile(workspace.context.folder.find(name, workspace.game), encoding)
    return FileSource(workspace.context, log, file, Choice.parse(words))


def is_file(workspace: Workspace, name: str) -> bool:
    """Whether a typed name means a file."""
    path = workspace.context.folder.find(name, workspace.game)
    return os.path.isfile(path)  # noqa: PTH113 - Path.is_file raises on a long name.


class FileSource(PuzzleSource):
    """The puzzles of a file that fit a choice, from where the player last stopped with that."""

    origin = Origin.FILE

    def __init__(self, context: Context, log: AttemptLog, file: PuzzleFile, choice: Choice) -> None:
        super().__init__(context, log)
        self._file, self._choice, self._survey = file, choice, Survey()
        self._key = f"{file.key} {choice.key}".strip()
        self._search = self._tasks_after(log.place_in(self._key))
        self._has_found_any = self._has_given_any = False
        self._faults: list[StorageError] = []  # Since the last puzzle.
        self._found: PuzzleTask | None = None  # It waits here while the engine finds its answer.
        self._line = 0  # Where that one is.
        self._why_over = ""

    def take(self) -> PuzzleTask | None:
        self._search_on()
        if self._why_over:
            raise RefusedError(f"{self._why_over} {_skipped(self._faults)}".strip())
        if not ((task := self._found) and task.puzzle.solution):
            return None
        remark, self._faults, self._found = _skipped(self._faults), [], None
        self._has_given_any = True
        return task._replace(remark=remark)

    async def prepare(self) -> None:
        while not (self._why_over or (self._found and self._found.puzzle.solution)):
            if self._found:
                await self._find_answer(self._found)
            await asyncio.sleep(0)
            self._search_on()

    def close(self) -> None:
        self._search = iter(())

    async def _find_answer(self, task: PuzzleTask) -> None:
        try:
            puzzle = await with_answer(task.puzzle, self._context.search.ask)
        except StorageError as error:
            error.file, error.line, self._found = self._file.name, self._line, None
            self._faults.append(error)
        else:
            self._found = task._replace(puzzle=puzzle)

    def _search_on(self) -> None:
        """Read a few more rows, unless a puzzle is waiting or there is no other."""
        try:
            self._found = self._found or next(self._search)
        except StopIteration:
            self._why_over = self._why_over or self._why_no_other()
        except StorageError as error:
            self._why_over = str(error)

    def _tasks_after(self, place: int) -> Iterator[PuzzleTask | None]:
        """Yield each task that is chosen, and None wherever the search may pause."""
        file = self._file
        for number, entry in enumerate(file, 1):
            if number % _ROWS_BETWEEN_KEYS == 0:
                yield None
            if number <= place:
                continue
            self._survey.add(traits := file.traits_of(entry))
            is_bare = number > _MAX_BARE_ROWS and self._survey.lack(self._choice)
            if is_bare or len(self._faults) >= _MAX_BAD_ROWS:
                break
            if not (entry.fault or self._choice.fits(traits)):
                continue
            self._has_found_any |= not entry.fault
            try:
                puzzle, self._line = file.load(entry), entry.line
            except StorageError as error:
                self._faults.append(error)
            else:
                label = f"Puzzle {number:,} of {file.name}"
                yield PuzzleTask(puzzle, label, self._key, number, afterword=str(traits))
        if place and not self._has_given_any and len(self._faults) < _MAX_BAD_ROWS:
            yield from self._tasks_after(0)  # The player was through, so it begins again.

    def _why_no_other(self) -> str:
        name, choice = self._file.name, self._choice
        if self._has_given_any and len(self._faults) < _MAX_BAD_ROWS:
            return f"That was the last puzzle of {name} {choice}".strip() + "."
        if choice.key and not self._has_found_any:
            return f"{name} {self._survey.why_none(choice)}"
        return "No puzzle was found."


def _skipped(faults: list[StorageError]) -> str:
    """Return a sentence that gives the first fault, and the lines of the others."""
    if not faults:
        return ""
    first, *others = faults
    lines = ", ".join(str(each.line) for each in others[:5]) + (" and more" if others[5:] else "")
    also = f" Also line{'s' if others[1:] else ''} {lines}." if others else ""
    return f"Skipped {first}{also}"
