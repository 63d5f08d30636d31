"""The puzzles of a file."""

from itertools import islice

from engines.formats.errors import StorageError
from engines.progress.attempts import AttemptLog, Origin
from engines.puzzles.files import PuzzleFile
from engines.puzzles.judging import with_answer
from tui.control.actions import RefusedError
from tui.control.context import Context
from tui.control.training.puzzles import PuzzleSource, PuzzleTask
from tui.control.workspace import Workspace

_MAX_BAD_ROWS = 200  # In a row. A file with more is taken to hold no puzzles.


def source_for(workspace: Workspace, log: AttemptLog, what: str, encoding: str) -> PuzzleSource:
    """Return the source for `train FILE`."""
    path = workspace.context.folder.find(what, workspace.game)
    return FileSource(workspace.context, log, PuzzleFile(path, encoding))


class FileSource(PuzzleSource):
    """The puzzles of a file, from where the player last stopped."""

    origin = Origin.FILE

    def __init__(self, context: Context, log: AttemptLog, file: PuzzleFile) -> None:
        super().__init__(context, log)
        self._file, self._key = file, file.key
        place = log.place_in(self._key)
        is_through = not next(islice(file, place, None), None)
        self._entries = islice(enumerate(file, 1), 0 if is_through else place, None)
        self._is_resumed = bool(place) and not is_through
        self._has_given_any = False
        self._faults: list[StorageError] = []  # Since the last puzzle.
        self._found: PuzzleTask | None = None  # It waits here while the engine finds its answer.
        self._line = 0  # Where that one is.

    def take(self) -> PuzzleTask | None:
        task = self._found = self._found or self._read()
        if not task.puzzle.solution:
            return None
        remark, self._faults, self._found = _skipped(self._faults), [], None
        self._has_given_any = True
        return task._replace(remark=remark)

    async def prepare(self) -> None:
        assert self._found
        try:
            puzzle = await with_answer(self._found.puzzle, self._context.search.ask)
        except StorageError as error:
            error.file, error.line, self._found = self._file.name, self._line, None
            self._faults.append(error)
        else:
            self._found = self._found._replace(puzzle=puzzle)

    def _read(self) -> PuzzleTask:
        for number, entry in islice(self._entries, _MAX_BAD_ROWS - len(self._faults)):
            try:
                puzzle, self._line = self._file.load(entry), entry.line
            except StorageError as error:
                self._faults.append(error)
            else:
                return PuzzleTask(
                    puzzle, f"Puzzle {number:,} of {self._file.name}", self._key, number
                )
        has_given_up = len(self._faults) >= _MAX_BAD_ROWS
        if self._is_resumed and not (self._has_given_any or has_given_up):
            self._entries, self._is_resumed = islice(enumerate(self._file, 1), None), False
            return self._read()  # Only bad rows were left, so it begins again.
        why = "No puzzle was found."
        if self._has_given_any and not has_given_up:
            why = f"That was the last puzzle of {self._file.name}."
        raise RefusedError(f"{why} {_skipped(self._faults)}".strip())


def _skipped(faults: list[StorageError]) -> str:
    """Return a sentence that gives the first fault, and the lines of the others."""
    if not faults:
        return ""
    first, *others = faults
    lines = ", ".join(str(each.line) for each in others[:5]) + (" and more" if others[5:] else "")
    also = f" Also line{'s' if others[1:] else ''} {lines}." if others else ""
    return f"Skipped {first}{also}"
