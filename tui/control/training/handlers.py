"""Beginning a training, going from one of its puzzles to the next, and showing the statistics."""

from collections.abc import Callable
from functools import partial

from engines.catalog import GAMES
from engines.formats.errors import StorageError
from engines.progress.attempts import AttemptLog
from engines.puzzles.composer import check_composable
from engines.puzzles.files import PuzzleFile
from tui.control.actions import Action, RefusedError, require
from tui.control.prompts import Report
from tui.control.tab.modes.base import Mode
from tui.control.tab.tab import Tab
from tui.control.training import statistics_page
from tui.control.training.mode import TrainingMode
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
        source = MistakeSource(
            context, log, game.type, workspace.context.preferences.settings.names
        )
    else:
        encoding = encoding or workspace.context.preferences.settings.encoding
        source = FileSource(context, log, PuzzleFile(context.folder.find(what, game), encoding))
    _fetch(workspace, source, log.fault)


def stats(workspace: Workspace, what: str, list_games: Callable[[Workspace], None]) -> None:
    """Show how each game has been going, with this tab's first, or else list the games."""
    require(what.lower() in ("", "games"), "Write it like this: stats [games]")
    if what:
        list_games(workspace)
        return
    index, log = workspace.context.index(), AttemptLog(workspace.context.folder)
    names = sorted(GAMES, key=lambda name: name != workspace.game.name)
    sections = [statistics_page.section(GAMES[name], index.statistics(name), log) for name in names]
    has_games = any(index.statistics(name).played for name in names)
    workspace.ask(
        Report(
            "Your progress",
            tuple(filter(None, sections)),
            log.fault or (statistics_page.SCALE if any(sections) else statistics_page.NOTHING_YET),
            partial(list_games, workspace) if has_games else None,
        )
    )


def _fetch(workspace: Workspace, source: PuzzleSource, news: str = "") -> None:
    """Show a source's next puzzle, now or when it is ready. Until then the tab stays as it is."""
    mode = workspace.mode
    try:
        if task := source.take():
            _show(workspace, source, task, news)
        else:
            mode.messages.tell(_LOOKING)
            work = _await_puzzle(workspace, mode, source, news)
            workspace.context.tasks.start("next game", work, mode.messages.tell)
    except (RefusedError, StorageError) as error:
        if _draws_on(mode, source):
            mode.is_over = True
        mode.messages.tell(f"{error} {news}".strip())


async def _await_puzzle(workspace: Workspace, mode: Mode, source: PuzzleSource, news: str) -> None:
    try:
        await source.prepare()
        for notice in (each for each in mode.messages.notices if each.text == _LOOKING):
            mode.messages.withdraw(notice)
        if workspace.mode is mode:  # Else the player has turned to something else.
            _fetch(workspace, source, news)
    finally:
        if not any(_draws_on(tab.mode, source) for tab in workspace.tabs.values()):
            source.close()


def _draws_on(mode: Mode, source: PuzzleSource) -> bool:
    return isinstance(mode, TrainingMode) and mode.source is source


def _show(workspace: Workspace, source: PuzzleSource, task: Task, news: str) -> None:
    """Put a puzzle on its game's tab, which need not be the one in view."""
    game = task.puzzle.game
    is_free = Action.TRAIN in workspace.tabs[game.name].mode.allowed
    require(is_free, f"That puzzle is {game.type.title}, whose tab is in use.")
    _end_puzzle(workspace.tab, source)
    if game.name != workspace.game.name:
        workspace.switch_to(game.name)
        _end_puzzle(workspace.tab, source)
    workspace.tab.push(
        TrainingMode(workspace.tab, source, task, partial(_fetch, workspace, source))
    )
    if told := f"{task.remark} {news}".strip():
        workspace.messages.tell_also(told)


def _end_puzzle(tab: Tab, going_on: PuzzleSource) -> None:
    """End a tab's puzzle if it has one, and also its source unless that is `going_on`."""
    if isinstance(tab.mode, TrainingMode):
        tab.mode.keeps_source = tab.mode.source is going_on
        tab.pop()
