"""The explorer: what some games played from the position in view."""

import asyncio
import shutil
from typing import Self

from engines.core.scorecard import Help
from engines.core.text import counted
from engines.explorer.background import build_in_background
from engines.explorer.game_filter import GameFilter
from engines.explorer.index import Index
from engines.explorer.positions import Position
from engines.explorer.rows import PLIES
from engines.formats.errors import StorageError
from engines.progress.results import note_help
from tui.control.actions import Action, RefusedError, require
from tui.control.files.explored_games import ExploredGames, FileGames, OwnGames
from tui.control.files.games_here import GamesHerePick
from tui.control.services.tasks import Work
from tui.control.view.mode_view import ModeView
from tui.control.view.state import ExploredMove, ExplorerState
from tui.control.workspace import Follower, Workspace

_INDEXING, _FILTERING = "indexing", "filtering"
_MAX_FAULTS_TOLD = 20


def explore(workspace: Workspace, name: str) -> None:
    """Turn this tab's explorer on or off. A file's name always turns it on."""
    named = FileGames.named(workspace, name) if name else None
    explorer = Explorer.of(workspace)
    if explorer and explorer.is_shown and not named:
        explorer.close()
        workspace.messages.tell("The explorer is off.")
        return
    if explorer and named:
        explorer.close()
    if named or not explorer:
        workspace.followers.append(Explorer(workspace, named))
    workspace.messages.tell("The explorer is on. Type games here to list its games.")


def list_games_here(workspace: Workspace) -> None:
    """Offer the explored games that reach the position in view."""
    mode = workspace.mode
    require(Action.EXPLORE in mode.allowed, mode.refusal_of(Action.EXPLORE))
    if not (explorer := Explorer.of(workspace)):
        raise RefusedError("Type explore first, to turn the explorer on.")
    workspace.ask(explorer.games_here())


class Explorer(Follower):
    """Follows one tab, for as long as its explorer is on."""

    def __init__(self, workspace: Workspace, named: FileGames | None) -> None:
        super().__init__(workspace)
        self._tab, self._context, self._named = workspace.tab, workspace.context, named
        self._games: ExploredGames = named or OwnGames(workspace)
        self._index: Index | None = None
        self._version: object = None  # Of the games that the index is for.
        self._filter = GameFilter()
        self._faults_told: list[str] = []
        self._state: ExplorerState | None = None

    @classmethod
    def of(cls, workspace: Workspace) -> Self | None:
        """Return the explorer of the tab in view, if that is on."""
        explorers = (each for each in workspace.followers if isinstance(each, cls))
        return next((each for each in explorers if each._tab is workspace.tab), None)

    @property
    def is_shown(self) -> bool:
        """Whether the mode that was last followed allows it. The editor, for one, hides it."""
        return self._state is not None

    def follow(self) -> None:
        mode, self._state = self._tab.mode, None
        if objection := self._tab.lowest_mode.objection_to_analysis:  # A puzzle only hides it.
            self._turn_off(f", since {objection}.")
        elif self._tab is self.workspace.tab and Action.EXPLORE in mode.allowed:
            note_help(mode.game, Help.ANALYSIS)
            self._follow_games()
            self._state = self._look_up()
            is_whole = self._index and self._index.is_complete  # Looking up may meet damage.
            if not (is_whole or self._is_running(_INDEXING)):
                self._start(_INDEXING, self._build())

    def add_to(self, view: ModeView) -> ModeView:
        return view._replace(explorer=self._state) if self._state else view

    def close(self) -> None:
        workspace = self.workspace
        workspace.followers = [each for each in workspace.followers if each is not self]
        self._stop()
        if not (workspace.profile.reach.keeps_indexes or self._has_company()):
            shutil.rmtree(workspace.profile.cache, ignore_errors=True)

    def games_here(self) -> GamesHerePick:
        """Return the list of the games that reach the position in view, or raise `RefusedError`."""
        index, position = self._index, Position.of(self._tab.mode.game)
        plies = index.games_at(position, self._filter) if index else {}
        so_far = "" if index and index.is_complete else " so far"
        if not (index and plies):
            raise RefusedError(f"No game{so_far} reaches this position.")
        return GamesHerePick(self._games.at(index, plies), f"{len(plies):,} here{so_far}")

    def _follow_games(self) -> None:
        """Keep up with the open file, its filter, and any change to the games."""
        games = FileGames.open_on(self.workspace)
        if games and (not self._named or games.path.resolve() == self._named.path.resolve()):
            self._games = games
        if (version := self._games.version()) != self._version:
            self._stop()
            self._version, self._index = version, None
        if (wanted := GameFilter(self._games.typed)) != self._filter:
            self._filter = wanted
            self._start(_FILTERING, self._sift())

    def _look_up(self) -> ExplorerState:
        game, index = self._tab.mode.game, self._index
        title = ", ".join(filter(None, (self._filter.typed.strip(), self._games.title)))
        if not index or self._is_running(_FILTERING):
            return ExplorerState(title, progress=0)
        position = Position.of(game)
        games, counts = index.explore(position, self._filter)
        moves = tuple(ExploredMove(game.board.notation(move), *rest) for move, *rest in counts)
        remark = ""
        if index.is_complete and position.kind not in index.kinds:
            size = f" {position.kind.size}" if game.name in dict(index.kinds) else ""
            remark = f"It has no{size} {game.type.title} games."
        elif not moves and game.history.current.ply >= PLIES:
            remark = f"Only each game's first {PLIES} plies are explored."
        progress = None if index.is_complete else index.progress
        return ExplorerState(title, games, moves, progress, remark)

    async def _sift(self) -> None:
        for _ in self._index.fitting(self._filter) if self._index else ():
            await asyncio.sleep(0)

    async def _build(self) -> None:
        try:
            files = await self._games.files()
            self._index = index = Index(files, self._games.cache, self._context.encoding)
            self._start(_FILTERING, self._sift())
            await build_in_background(index, self._on_progress)
        except StorageError as error:
            self._turn_off(f". {error}")
            self._context.changed()
        else:
            self._tell_of(index.faults)

    def _on_progress(self) -> None:
        self._context.folder.check_room()
        self._context.changed()

    def _tell_of(self, faults: list[str]) -> None:
        if faults and faults != self._faults_told:
            left_out = f"Left out {counted(len(faults), 'bad game')}."
            in_full = "\n".join([left_out, *faults[:_MAX_FAULTS_TOLD]])
            self._tab.messages.tell(f"{left_out} {faults[0]}", without_panels=in_full)
        self._faults_told = faults

    def _turn_off(self, why: str) -> None:
        self.close()
        self._tab.messages.tell(f"The explorer is off{why}")

    def _has_company(self) -> bool:
        return any(isinstance(each, Explorer) for each in self.workspace.followers)

    def _task_name(self, job: str) -> str:
        return f"{job} {self._tab.game.name}"  # Each tab's explorer has tasks of its own.

    def _start(self, job: str, work: Work) -> None:
        name, tell = self._task_name(job), self._tab.messages.tell
        self._context.tasks.start(name, work, tell, is_long=job == _INDEXING)

    def _is_running(self, job: str) -> bool:
        return self._context.tasks.is_running(self._task_name(job))

    def _stop(self) -> None:
        for job in (_INDEXING, _FILTERING):
            self._context.tasks.stop(self._task_name(job))
