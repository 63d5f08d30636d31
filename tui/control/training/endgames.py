"""`train endgames`: going through the basic endings of chess, from where the player stopped."""

import asyncio
from contextlib import suppress
from functools import partial
from random import Random
from typing import NamedTuple

from engines.chess.game_type import CHESS
from engines.core.game import AnyGame
from engines.core.text import quoted
from engines.formats.errors import StorageError
from engines.progress.attempts import Attempt, AttemptLog, Mark, Origin
from engines.puzzles.endgames.course import COURSE, Endgame
from engines.search import kernels
from tui.control.actions import require
from tui.control.context import Context
from tui.control.prompts import Page
from tui.control.tab.modes.base import Mode, TabParts
from tui.control.training.endgames_list import EndgamePick, fitting
from tui.control.training.endgames_mode import EndgameMode, new_game
from tui.control.training.source import Proceed, Source
from tui.control.workspace import Workspace


class EndgameTask(NamedTuple):
    """An ending, at one of its starts."""

    endgame: Endgame
    game: AnyGame
    remark: str = ""


def source_for(workspace: Workspace, log: AttemptLog, what: str) -> "EndgameSource":
    """Return the source for `train endgames [NUMBER|NAME|list]`."""
    has_tables = not kernels.is_missing(CHESS.new_game())
    require(has_tables, f"The endings need the compiled search. {kernels.ADVICE}")
    mode = workspace.tabs[CHESS.name].mode
    in_use = mode.source if isinstance(mode, EndgameMode) else None
    source = in_use if isinstance(in_use, EndgameSource) else EndgameSource(workspace.context, log)
    if what.lower() == "list":
        source.list_first("")
    elif what:
        found = fitting(what)
        require(found, f"No ending fits {quoted(what)}. Type train endgames list to see them.")
        if len(found) == 1:
            source.choose(found[0])
        else:
            source.list_first(what)
    return source


class EndgameSource(Source[EndgameTask]):
    """Gives the endings in order, each from a new start. After the last comes the first again."""

    looking = "Setting up an ending..."

    def __init__(self, context: Context, log: AttemptLog) -> None:
        super().__init__(context, log)
        self._ready: EndgameTask | None = None
        self._shown: tuple[EndgameTask, Mode] | None = None
        self._list_filter: str | None = None

    def take(self) -> EndgameTask | None:
        task, self._ready = self._ready, None
        return task

    async def prepare(self) -> None:
        from engines.puzzles.endgames.starts import start_of  # It needs the compiled search.

        endgame = self._due
        board = await asyncio.to_thread(start_of, endgame, Random())
        self._ready = EndgameTask(endgame, new_game(board))

    def mode_for(self, tab: TabParts, task: EndgameTask, proceed: Proceed) -> Mode:
        if self._list_filter is not None:
            self._offer_list(self._list_filter, proceed)
            self._list_filter = None
        if not (self._shown and self._shown[0] is task):
            tab.messages.tell(task.endgame.method)
            note = partial(self._note, task.endgame)
            self._shown = task, EndgameMode(tab, self, task.game, proceed, task.endgame, note)
        return self._shown[1]

    def list_first(self, typed: str) -> None:
        """Have the list open, with a filter, over the ending under way or else over the next."""
        self._list_filter = typed
        self._ready = self._shown[0] if self._shown else None

    def choose(self, endgame: Endgame) -> None:
        """Make an ending the next one."""
        with suppress(StorageError):  # The choice holds, and a result that is not saved is told.
            self._note(endgame, Mark.CHOSEN, is_done=False)

    def _note(self, endgame: Endgame, mark: Mark, *, is_done: bool) -> None:
        """Log an attempt. Unless the player `is_done` with it, the course resumes here."""
        place = COURSE.index(endgame) + is_done
        self._log.add(Attempt(self._now, CHESS.name, Origin.ENDGAMES, mark, endgame.slug, place))

    @property
    def _attempts(self) -> list[Attempt]:
        return self._log.attempts(CHESS.name, Origin.ENDGAMES)

    @property
    def _due(self) -> Endgame:
        place = next((each.place for each in reversed(self._attempts)), 0)
        return COURSE[place % len(COURSE)]

    def _offer_list(self, typed: str, proceed: Proceed) -> None:
        def begin(endgame: Endgame) -> None:
            self.choose(endgame)
            proceed()

        ask, pick = self._context.frontend.ask, EndgamePick(self._attempts, self._due, typed, begin)
        pick.without_dialogs = lambda: ask(Page(pick.title, pick.in_words()))
        ask(pick)
