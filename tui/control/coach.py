"""The coach's work in the background: a tip, the analysis of the position in view, and a review."""

import asyncio
from collections.abc import Callable, Coroutine
from functools import partial
from typing import Any

from engines.coach.annotation import annotate, finding_on
from engines.coach.review import judgeable, review
from engines.game import AnyGame
from engines.history import Command
from engines.search.client import SearchClient, Urgency, WorkerDiedError
from engines.search.engine import Thought
from engines.search.question import Question, ranked
from tui.control import words
from tui.control.tab import Tab

ANALYSIS_EFFORTS = (1, 4, 16, 64, 256)  # Glances, for each update in turn.
BEST_LINES = 3  # Where the moves are too many to score them all.
SETTLING_TIME = 0.12  # Seconds. While a step key is held, no search is begun.
UPDATE_INTERVAL = 0.35
MOVES_BETWEEN_SAVES = 20

Work = Coroutine[Any, Any, None]


class Coach:
    def __init__(self, client: SearchClient, on_news: Callable[[], None]) -> None:
        self.client = client
        self.analysis_efforts: tuple[int, ...] = ANALYSIS_EFFORTS
        self.is_analysing = False
        self.marked: Any = None  # The move of a tip or a threat, for the position in view.
        self.values: list[Thought] = []  # For the position in view, best first.
        self.reviewed: AnyGame | None = None  # The game whose review is under way.
        self.progress = (0, 0)
        self._on_news = on_news
        self._remark = ""
        self._position: Command[Any] | None = None
        self._tasks: dict[str, asyncio.Task[None]] = {}

    @property
    def is_busy(self) -> bool:
        return bool(self._tasks)

    @property
    def has_settled(self) -> bool:
        return "analysis" not in self._tasks

    def follow(self, tab: Tab) -> None:
        """Drop whatever was about another position, before that can be drawn."""
        if tab.live_sitting and self.is_analysing:
            self.toggle_analysis(tab)
            tab.notice = "Analysis is off, since the game at this table is under way."
        position = tab.game.history.current
        if position is not self._position:
            self._position, self.marked = position, None
            tab.notice = "" if tab.notice == self._remark else tab.notice
            self._stop("errand")
            self._restart_analysis(tab)

    def toggle_analysis(self, tab: Tab) -> None:
        self.is_analysing = not self.is_analysing
        self._restart_analysis(tab)

    def run_errand(self, tab: Tab, work: Work) -> None:
        """Work that matters only for as long as the position in view stays."""
        self.remark(tab, "Looking...")
        self._start("errand", tab, work)

    def remark(self, tab: Tab, text: str) -> None:
        """A notice that goes when the position does."""
        tab.notice = self._remark = text

    def start_review(self, tab: Tab) -> None:
        self.cancel_review()
        self.reviewed = tab.game
        self._start("review", tab, self._review(tab, tab.game))

    def cancel_review(self) -> None:
        self.reviewed = None
        self._stop("review")

    async def finished(self) -> None:
        while self._tasks:
            await asyncio.wait(self._tasks.values())

    async def close(self) -> None:
        tasks = list(self._tasks.values())
        for name in list(self._tasks):
            self._stop(name)
        if tasks:
            await asyncio.wait(tasks)

    def _restart_analysis(self, tab: Tab) -> None:
        self.values = []
        self._stop("analysis")
        if self.is_analysing and not tab.game.outcome and not tab.retried:
            self._start("analysis", tab, self._analyse(tab.game, tab.game.history.current))

    async def _analyse(self, game: AnyGame, position: Command[Any]) -> None:
        board, clock = position.board, asyncio.get_running_loop().time
        await asyncio.sleep(SETTLING_TIME)
        next_update = clock()
        for effort in self.analysis_efforts:
            proved = [each for each in self.values if each.is_exact and game.is_solvable]
            moves = sorted({*map(board.code, board.legal_moves())} - {each.move for each in proved})
            question = Question(
                effort, len(moves) if game.is_solvable else BEST_LINES, tuple(moves)
            )
            urgency = Urgency.DEEP_ANALYSIS if self.values else Urgency.AWAITED
            thoughts = await self.client.ask(game, position, question, urgency)
            await asyncio.sleep(next_update - clock())
            self.values, next_update = ranked(proved + thoughts), clock() + UPDATE_INTERVAL
            if effort == self.analysis_efforts[-1] or all(each.is_exact for each in thoughts):
                return
            self._on_news()

    async def _review(self, tab: Tab, game: AnyGame) -> None:
        moves = judgeable(game)
        left = [move for move in moves if not finding_on(move)]
        self.progress = (len(moves) - len(left), len(moves))
        clock = asyncio.get_running_loop().time
        shown_at = clock()
        try:
            async for judgement in review(
                game, left, partial(self.client.ask, urgency=Urgency.REVIEW)
            ):
                if tab.game is not game:
                    return
                if not finding_on(judgement.move) and game.history.holds(judgement.move):
                    annotate(game, judgement)
                self.progress = (self.progress[0] + 1, len(moves))
                if self.progress[0] % MOVES_BETWEEN_SAVES == 0:
                    tab.persist(was_edited=True)
                if clock() > shown_at + UPDATE_INTERVAL:
                    shown_at = clock()
                    self._on_news()
            tab.notice = words.review(game)
        finally:
            tab.persist(was_edited=True)
            if self._tasks.get("review") is asyncio.current_task():
                self.reviewed = None

    def _start(self, name: str, tab: Tab, work: Work) -> None:
        def on_done(task: asyncio.Task[None]) -> None:
            if self._tasks.get(name) is not task:
                return
            del self._tasks[name]
            try:
                task.result()
            except WorkerDiedError:
                tab.notice = "The computer's process died. Ask again, and another is started."
            self._on_news()

        self._stop(name)
        self._tasks[name] = asyncio.create_task(work)
        self._tasks[name].add_done_callback(on_done)

    def _stop(self, name: str) -> None:
        if task := self._tasks.pop(name, None):
            task.cancel()
