"""Beginning a training, going from one of its tasks to the next, and showing the statistics."""

from collections.abc import Callable
from functools import partial
from typing import Any

from engines.catalog import GAMES
from engines.formats.errors import StorageError
from engines.progress.attempts import AttemptLog
from tui.control.actions import Action, RefusedError, require
from tui.control.prompts import Report
from tui.control.tab.modes.base import Mode
from tui.control.tab.tab import Tab
from tui.control.training import (
    endgames,
    mistakes,
    new_puzzles,
    puzzle_files,
    repertoire,
    statistics_page,
)
from tui.control.training.mode import TrainingMode
from tui.control.training.source import Source, Task
from tui.control.workspace import Workspace


def train(workspace: Workspace, what: str, encoding: str = "") -> None:
    """Begin the training that some words ask for."""
    log, (word, _, rest) = AttemptLog.of(workspace.context.folder), what.partition(" ")
    encoding = encoding or workspace.context.preferences.settings.encoding
    source: Source[Any]
    match word.lower():
        case "mistakes" if not rest:
            source = mistakes.source_for(workspace, log)
        case "repertoire":
            source = repertoire.source_for(workspace, log, rest.strip(), encoding)
        case "endgames":
            source = endgames.source_for(workspace, log, rest.strip())
        case _ if not what or new_puzzles.is_difficulty(what):
            source = new_puzzles.source_for(workspace, log, what)
        case _:
            source = puzzle_files.source_for(workspace, log, what, encoding)
    _fetch(workspace, source, log.fault)


def stats(workspace: Workspace, what: str, list_games: Callable[[Workspace], None]) -> None:
    """Show how each game has been going, with this tab's first, or else list the games."""
    require(what.lower() in ("", "games"), "Write it like this: stats [games]")
    if what:
        list_games(workspace)
        return
    index, log = workspace.context.index(), AttemptLog.of(workspace.context.folder)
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


def _fetch(workspace: Workspace, source: Source[Any], news: str = "") -> None:
    """Show a source's next task, now or when it is ready. Until then the tab stays as it is."""
    mode = workspace.mode
    try:
        if task := source.take():
            _show(workspace, source, task, news)
        else:
            mode.messages.tell(source.looking)
            work = _await_task(workspace, mode, source, news)
            workspace.context.tasks.start("next game", work, mode.messages.tell)
    except (RefusedError, StorageError) as error:
        if _draws_on(mode, source):
            mode.is_over = True
        mode.messages.tell(f"{error} {news}".strip())


async def _await_task(workspace: Workspace, mode: Mode, source: Source[Any], news: str) -> None:
    try:
        await source.prepare()
        for notice in (each for each in mode.messages.notices if each.text == source.looking):
            mode.messages.withdraw(notice)
        if workspace.mode is mode:  # Else the player has turned to something else.
            _fetch(workspace, source, news)
    finally:
        if not any(_draws_on(tab.mode, source) for tab in workspace.tabs.values()):
            source.close()


def _draws_on(mode: Mode, source: Source[Any]) -> bool:
    return isinstance(mode, TrainingMode) and mode.source is source


def _show(workspace: Workspace, source: Source[Any], task: Task, news: str) -> None:
    """Put a task on its game's tab, which need not be the one in view."""
    game = task.game
    is_free = Action.TRAIN in workspace.tabs[game.name].mode.allowed
    require(is_free, f"That is for {game.type.title}, whose tab is in use.")
    _end_task(workspace.tab, source)
    if game.name != workspace.game.name:
        workspace.switch_to(game.name)
        _end_task(workspace.tab, source)
    workspace.tab.push(source.mode_for(workspace.tab, task, partial(_fetch, workspace, source)))
    if told := f"{task.remark} {news}".strip():
        workspace.messages.tell_also(told)


def _end_task(tab: Tab, going_on: Source[Any]) -> None:
    """End a tab's task if it has one, and also its source unless that is `going_on`."""
    if isinstance(tab.mode, TrainingMode):
        tab.mode.keeps_source = tab.mode.source is going_on
        tab.pop()
