"""The three sources of puzzles. Each is a Strategy for `TrainingMode`."""

import asyncio
from abc import ABC, abstractmethod
from itertools import islice
from typing import NamedTuple

from engines.catalog import GAMES
from engines.core.board import SetupError, Size
from engines.core.game import AnyGameType
from engines.core.text import counted
from engines.core.tree import MoveNode
from engines.formats.errors import StorageError
from engines.progress.attempts import Attempt, AttemptLog, Mark, Origin
from engines.progress.mistakes import Mistake
from engines.puzzles.files import PuzzleFile
from engines.puzzles.judging import with_answer
from engines.puzzles.puzzle import WINNING_MOVE, Puzzle, set_up
from tui.control.actions import RefusedError
from tui.control.context import Context

_MAX_BAD_ROWS = 200  # In a row. A file with more is taken to hold no puzzles.


class Task(NamedTuple):
    """A puzzle as it is put to the player."""

    puzzle: Puzzle
    label: str  # Such as "Puzzle 3 of wac.epd". It must not hint at the answer.
    key: str = ""  # As in `Attempt`.
    number: int = 0  # Among the entries of its file.
    remark: str = ""  # About any rows that were passed over.


class PuzzleSource(ABC):
    """Gives one puzzle after another, and notes how each went."""

    origin: Origin

    def __init__(self, context: Context, log: AttemptLog) -> None:
        self._context, self._log = context, log

    @abstractmethod
    def take(self) -> Task | None:
        """Return the next puzzle, or None if it has to be prepared first.

        Raises `RefusedError` to say why there is no other.
        """

    async def prepare(self) -> None:  # noqa: B027 - One source never has to wait.
        """Wait until `take` has a puzzle."""

    def note(self, task: Task, mark: Mark, *, is_done: bool) -> None:
        """Log an attempt. Unless the player `is_done` with it, its file resumes at this puzzle."""
        place = task.number if is_done else max(task.number - 1, 0)
        now, game = int(self._context.time.time_of_day()), task.puzzle.game
        self._log.add(Attempt(now, game.name, self.origin, mark, task.key, place))

    def close(self) -> None:  # noqa: B027 - Only one source has anything to stop.
        """Stop any work in the background."""


class EngineSource(PuzzleSource):
    """Endless new puzzles. The next is composed while the player works on the one before."""

    origin = Origin.ENGINE

    def __init__(self, context: Context, log: AttemptLog, game_type: AnyGameType) -> None:
        super().__init__(context, log)
        self._type = game_type
        self._coming: asyncio.Task[tuple[str, list[str], int]] | None = None

    def take(self) -> Task | None:
        if not (self._coming and self._coming.done() and not self._coming.exception()):
            return None
        (position, solution, difficulty), self._coming = self._coming.result(), self._compose()
        game = set_up(self._type, self._type.start_board(None, position))
        return Task(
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
        return asyncio.create_task(client.compose(name, self._log.difficulty(name)))


class MistakeSource(PuzzleSource):
    """The player's own mistakes: first those that have come due again, and then new ones."""

    origin = Origin.MISTAKES

    def __init__(
        self, context: Context, log: AttemptLog, game_type: AnyGameType, names: tuple[str, ...]
    ) -> None:
        """`names` are the player's, in other programs' files."""
        super().__init__(context, log)
        self._type = game_type
        self._mistakes = context.index().mistakes(game_type.name, names)
        self._passed_over: set[str] = set()

    def take(self) -> Task:
        schedule, now = self._log.schedule(self._type.name), self._context.time.time_of_day()
        times = {each: schedule.get(each.key, now) for each in self._mistakes}
        waiting = {each: time for each, time in times.items() if time is not None}
        due = [each for each in waiting if waiting[each] <= now]
        if due := [each for each in due if each.key not in self._passed_over]:
            mistake = min(due, key=waiting.__getitem__)
            return Task(_puzzle_of(mistake), f"{counted(len(due), 'mistake')} to go", mistake.key)
        if later := [time - now for time in waiting.values() if time > now]:
            raise RefusedError(f"No mistake is due. One comes back in {_in_words(min(later))}.")
        if self._mistakes:
            raise RefusedError("That was all of your mistakes. Review more games to find others.")
        raise RefusedError(
            f"No review has found a mistake of yours in {self._type.title} yet. "
            "For games from elsewhere, give your names in the settings."
        )

    def note(self, task: Task, mark: Mark, *, is_done: bool) -> None:
        if mark is Mark.SKIPPED:
            self._passed_over.add(task.key)
        super().note(task, mark, is_done=is_done)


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
        self._found: Task | None = None  # It waits here while the engine finds its answer.
        self._line = 0  # Where that one is.

    def take(self) -> Task | None:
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

    def _read(self) -> Task:
        for number, entry in islice(self._entries, _MAX_BAD_ROWS - len(self._faults)):
            try:
                puzzle, self._line = self._file.load(entry), entry.line
            except StorageError as error:
                self._faults.append(error)
            else:
                return Task(puzzle, f"Puzzle {number:,} of {self._file.name}", self._key, number)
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


def _puzzle_of(mistake: Mistake) -> Puzzle:
    game_type = GAMES[mistake.game]
    try:
        game = game_type.new_game(size=Size.parse(mistake.size), position=mistake.position)
    except SetupError as error:
        raise RefusedError(str(error)) from None
    played = MoveNode(game.history.start, game.board.parse(mistake.played))
    goal = f"find a better move than {game_type.wording.move_name(played)}"
    return Puzzle(
        game, (mistake.best,), goal, wrong=frozenset({played.code}), takes_any_good_move=True
    )


def _in_words(seconds: float) -> str:
    for unit, length in (("day", 24 * 3600), ("hour", 3600)):
        if seconds > 0.95 * length:
            return counted(round(seconds / length), unit)
    return counted(max(round(seconds / 60), 1), "minute")
