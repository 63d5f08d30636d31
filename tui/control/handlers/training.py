"""Beginning a training, and going from one of its puzzles to the next."""

from functools import partial

from engines.formats.errors import StorageError
from engines.progress.attempts import AttemptLog
from engines.puzzles.composer import check_composable
from engines.puzzles.files import PuzzleFile
from tui.control.actions import Action, RefusedError, require
from tui.control.modes.base import Mode
from tui.control.modes.training import TrainingMode
from tui.control.training.sources import (
    EngineSource,
    FileSource,
    MistakeSource,
    PuzzleSource,
    Task,
)
from tui.control.workspace import Workspace

_LOOKING = "Looking for a puzzle..."


def train(workspace: Workspace, what: str, encoding: str = "") -> None:
    """Train on new puzzles, on the player's own mistakes, or on the puzzles of a file."""
    context, game = workspace.context, workspace.game
    log = AttemptLog(context.folder)
    source: PuzzleSource
    if not what:
        check_composable(game.type)
        source = EngineSource(context, log, game.type)
    elif what.lower() == "mistakes":
        source = MistakeSource(context, log, game.type, workspace.preferences.settings.names)
    else:
        encoding = encoding or workspace.preferences.settings.encoding
        source = FileSource(context, log, PuzzleFile(context.folder.find(what, game), encoding))
    _fetch(workspace, source, log.fault)


def _fetch(workspace: Workspace, source: PuzzleSource, news: str = "") -> None:
    """Show a source's next puzzle, now or when it is ready. Until then the tab stays as it is."""
    mode = workspace.mode
    try:
        if task := source.take():
            _show(workspace, source, task, news)
        else:
            mode.tab.tell(_LOOKING)
            workspace.context.coach.run_task(mode.tab, _await_puzzle(workspace, mode, source, news))
    except (RefusedError, StorageError) as error:
        if _draws_on(mode, source):
            _end_puzzle(workspace, mode, None)
        mode.tab.tell(f"{error} {news}".strip())


async def _await_puzzle(workspace: Workspace, mode: Mode, source: PuzzleSource, news: str) -> None:
    try:
        await source.prepare()
        for notice in (each for each in mode.tab.notices if each.text == _LOOKING):
            mode.tab.withdraw(notice)
        if workspace.mode is mode:  # Else the player has turned to something else.
            _fetch(workspace, source, news)
    finally:
        if not any(_draws_on(each, source) for each in workspace.modes.values()):
            source.close()


def _draws_on(mode: Mode, source: PuzzleSource) -> bool:
    return isinstance(mode, TrainingMode) and mode.source is source


def _show(workspace: Workspace, source: PuzzleSource, task: Task, news: str) -> None:
    """Put a puzzle on its game's tab, which need not be the one in view."""
    game = task.puzzle.game
    is_free = Action.TRAIN in workspace.modes[game.name].allowed
    require(is_free, f"That puzzle is {game.type.title}, whose tab is in use.")
    _end_puzzle(workspace, workspace.mode, source)
    if game.name != workspace.game.name:
        workspace.switch_to(game.name)
        _end_puzzle(workspace, workspace.mode, source)
    workspace.enter(TrainingMode(workspace.mode, source, task, partial(_fetch, workspace, source)))
    if told := f"{task.remark} {news}".strip():
        workspace.tab.tell_also(told)


def _end_puzzle(workspace: Workspace, mode: Mode, going_on: PuzzleSource | None) -> None:
    """End a mode's puzzle if it has one, and also its source unless that is `going_on`."""
    if isinstance(mode, TrainingMode):
        if mode.source is not going_on:
            mode.source.close()
        workspace.enter(mode.leave())
