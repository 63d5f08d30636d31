"""The coach's work in the background: a tip, the analysis of the position in view, and a review."""

import asyncio
from collections.abc import Callable, Coroutine
from functools import partial
from typing import Any

from engines.coach.annotation import annotate
from engines.coach.review import is_judged, judgeable, played_out, review
from engines.core.game import AnyGame
from engines.core.scorecard import Help
from engines.core.tree import GameNode
from engines.progress.results import note_help
from engines.search.analysis import AnalysisRequest, ranked
from engines.search.engine import SearchResult
from engines.services.client import SearchClient, Urgency, WorkerDiedError
from tui.control import words
from tui.control.tab import Tab
from tui.control.view_state import Message

ANALYSIS_EFFORTS = (1, 4, 16, 64, 256)  # For each update in turn, in the engine's base nodes.
SETTLING_TIME = 0.12  # Seconds. While a step key is held, no search is begun.
UPDATE_INTERVAL = 0.35
_LEAST_UPDATES, _STEADY = 3, 0.01  # That change in the chances is 11 centipawns when level.
_SHARE_FOR_A_REPLY = 1 / 16  # Of an update's effort, for each later move of its best line.

Work = Coroutine[Any, Any, None]


class Coach:
    """Runs at most one task of each kind, and calls back whenever one has news."""

    def __init__(self, client: SearchClient, on_news: Callable[[], None], share: float) -> None:
        """`share` is the part of the usual effort that analysis gets."""
        self.share = share
        self.client = client
        self.analysis_efforts: tuple[int, ...] = ANALYSIS_EFFORTS
        self.is_analysing = False
        self.marked: Any = None  # The move of a tip or a threat, for the position in view.
        self.values: list[SearchResult] = []  # For the position in view, best first.
        self.reviewed: AnyGame | None = None  # The game whose review is under way.
        self.progress = (0, 0)  # The moves that the review has judged, and their total.
        self._on_news = on_news
        self._remark: Message | None = None
        self._position: GameNode[Any] | None = None
        self._analysed: GameNode[Any] | None = None
        self._tasks: dict[str, asyncio.Task[None]] = {}

    @property
    def is_busy(self) -> bool:
        return bool(self._tasks)

    @property
    def has_settled(self) -> bool:
        """Whether the analysis has nothing more to add about this position."""
        return "analysis" not in self._tasks

    def follow(self, tab: Tab, game: AnyGame, *, may_analyse: bool) -> None:
        """Drop whatever was about another position, and analyse the one in view if asked to."""
        position = game.history.current
        if position is not self._position:
            self._position, self.marked = position, None
            tab.withdraw(self._remark)
            self._stop("query")
        wanted = position if self.is_analysing and may_analyse and not game.outcome else None
        if wanted is not self._analysed:
            self._analysed, self.values = wanted, []
            self._stop("analysis")
            if wanted:
                self._start("analysis", tab, self._analyse(game, wanted))

    def run_query(self, tab: Tab, game: AnyGame, work: Work) -> None:
        """Begin work that matters only for as long as the position in view stays."""
        self._position = game.history.current
        self.remark(tab, "Looking...")
        self._start("query", tab, work)

    def run_task(self, tab: Tab, work: Work) -> None:
        """Begin work that goes on whatever position is in view."""
        self._start("task", tab, work)

    def remark(self, tab: Tab, text: str) -> None:
        """Show a notice that goes when the position does."""
        self._remark = tab.tell(text)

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

    async def _analyse(self, game: AnyGame, position: GameNode[Any]) -> None:
        board, clock = position.board, asyncio.get_running_loop().time
        best_lines = game.type.evaluation.best_lines
        await asyncio.sleep(SETTLING_TIME)
        next_update = clock()
        for update, effort in enumerate((self.share * each for each in self.analysis_efforts), 1):
            proved = [each for each in self.values if each.is_exact and not best_lines]
            moves = sorted({*map(board.code, board.legal_moves())} - {each.move for each in proved})
            request = AnalysisRequest(effort, best_lines or len(moves), tuple(moves))
            urgency = Urgency.DEEP_ANALYSIS if self.values else Urgency.AWAITED
            results = await self.client.ask(game, position, request, urgency)
            best, *others = ranked(proved + results)
            if not (best.line or best_lines):
                ask = partial(self.client.ask, urgency=urgency)
                best = await played_out(game, position, best, ask, effort * _SHARE_FOR_A_REPLY)
            await asyncio.sleep(next_update - clock())
            # Where a longer search may solve the position, a steady estimate is no reason to stop.
            may_stop = update >= _LEAST_UPDATES and not game.type.evaluation.is_solvable
            is_steady = may_stop and _is_same_verdict(self.values[0], best)
            self.values, next_update = [best, *others], clock() + UPDATE_INTERVAL
            note_help(game, Help.ANALYSIS)
            is_solved = all(each.is_exact for each in results)
            if is_solved or is_steady or update == len(self.analysis_efforts):
                return
            self._on_news()

    async def _review(self, tab: Tab, game: AnyGame) -> None:
        moves = judgeable(game)
        left = [move for move in moves if not is_judged(game, move)]
        self.progress = (len(moves) - len(left), len(moves))
        clock = asyncio.get_running_loop().time
        shown_at = clock()
        try:
            async for judgement in review(
                game, left, partial(self.client.ask, urgency=Urgency.REVIEW)
            ):
                if tab.game is not game:
                    return
                if not is_judged(game, judgement.move) and game.history.holds(judgement.move):
                    annotate(game, judgement)
                    note_help(game, Help.ANALYSIS)
                self.progress = (self.progress[0] + 1, len(moves))
                if clock() > shown_at + UPDATE_INTERVAL:
                    shown_at = clock()
                    self._on_news()
            tab.tell("The review is done.", without_panels=words.review(game))
        finally:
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
                if name == "analysis":
                    self.is_analysing = False  # Or asking again would turn it off.
                tab.tell("The computer's process died. Ask again, and another is started.")
            self._on_news()

        self._stop(name)
        self._tasks[name] = asyncio.create_task(work)
        self._tasks[name].add_done_callback(on_done)

    def _stop(self, name: str) -> None:
        if (task := self._tasks.pop(name, None)) and task is not asyncio.current_task():
            task.cancel()


def _is_same_verdict(earlier: SearchResult, later: SearchResult) -> bool:
    return earlier.move == later.move and abs(earlier.chances - later.chances) <= _STEADY
