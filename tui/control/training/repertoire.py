"""`train repertoire`: which file and side to drill, and which of its lines comes next."""

import asyncio
from contextlib import suppress

from engines.catalog import GAMES
from engines.core.text import counted, either, quoted
from engines.formats.errors import StorageError
from engines.formats.suffixes import PUZZLE_SUFFIXES
from engines.progress.attempts import AttemptLog
from engines.puzzles.files import PuzzleFile
from engines.repertoire import files
from engines.repertoire.choices import Choice, choices_in
from engines.repertoire.drill import Drill
from engines.repertoire.repertoire import side_named
from tui.control.actions import RefusedError, require
from tui.control.context import Context
from tui.control.tab.modes.base import Mode, TabParts
from tui.control.training.puzzle_files import is_file
from tui.control.training.repertoire_mode import LineTask, RepertoireMode
from tui.control.training.source import Proceed, Source
from tui.control.workspace import Workspace


def source_for(workspace: Workspace, log: AttemptLog, what: str, encoding: str) -> Source[LineTask]:
    """Return the source for `train repertoire [FILE] [SIDE]`."""
    context, game = workspace.context, workspace.game
    name, side = _name_and_side(workspace, what)
    if name:
        path = context.folder.settled(context.folder.find(name, game))
        return RepertoireSource(context, log, Choice(path, None), side, encoding)
    earlier = (choices_in(log, each, context.folder) for each in (game.name, *GAMES))
    if not (choices := next(filter(None, earlier), None)):
        raise RefusedError("Name a file of your lines: train repertoire FILE [first|second]")
    return RepertoireSource(context, log, choices[0], side, encoding)


def _name_and_side(workspace: Workspace, what: str) -> tuple[str, str]:
    """Split the words. The last is the side if it names one, or if those before it name a file."""
    name, _, side = map(str.strip, what.rpartition(" "))
    is_side = any(side_named(each, side) is not None for each in GAMES.values())
    if not is_file(workspace, what) and (is_side or is_file(workspace, name)):
        return name, side
    return what, ""


class RepertoireSource(Source[LineTask]):
    """The lines of a file that lead to cards which are due, and then those with new ones."""

    looking = "Reading the repertoire..."

    def __init__(
        self, context: Context, log: AttemptLog, choice: Choice, side_name: str, encoding: str
    ) -> None:
        """A `side_name` goes before the side in `choice`. Only the file can tell whose it is."""
        super().__init__(context, log)
        self._choice, self._side_name, self._encoding = choice, side_name, encoding
        self._drill: Drill | None = None
        self._refusal = self._news = ""

    def take(self) -> LineTask | None:
        require(not self._refusal, self._refusal)
        if not (drill := self._drill):
            return None
        news, self._news = self._news, ""
        if not (line := drill.next_line()):
            raise RefusedError(f"{drill.outlook()} {news}".strip())
        return LineTask(drill, line, news)

    async def prepare(self) -> None:
        try:
            self._drill = await asyncio.to_thread(self._read)
        except StorageError as error:
            self._refusal = str(error)
        else:
            self._remember(self._drill.file.type.name)

    def mode_for(self, tab: TabParts, task: LineTask, proceed: Proceed) -> Mode:
        return RepertoireMode(tab, self, task, proceed)

    def _read(self) -> Drill:
        path = self._choice.path
        if path.suffix.lower() in PUZZLE_SUFFIXES and PuzzleFile(path, self._encoding).has_rows:
            raise StorageError("it holds puzzles: type train and its name", file=path.name)
        file = files.read(path, self._encoding)
        if self._side_name:
            if (side := side_named(file.type, self._side_name)) is None:
                sides = either(list(file.type.side_names))
                raise StorageError(f"{quoted(self._side_name)} is no side here: take {sides}.")
            self._choice = self._choice._replace(side=side)
        if file.faults:
            others = len(file.faults) - 1
            more = f" Also {counted(others, 'other game')}." if others else ""
            self._news = f"Skipped {file.faults[0]}{more}"
        return Drill(file, self._choice.side, self._log, self._context.time.time_of_day)

    def _remember(self, game: str) -> None:
        if choices_in(self._log, game, self._context.folder)[:1] != [self._choice]:
            with suppress(StorageError):  # The first answer will tell of it.
                self._log.add(self._choice.as_attempt(game, self._now))
