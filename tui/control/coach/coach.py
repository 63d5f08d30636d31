"""The coach's work in the background: a tip, the analysis of the position in view, and a review."""

import asyncio
from functools import partial
from typing import Any

from engines.coach.annotation import annotate
from engines.coach.lines import played_out
from engines.coach.review import is_judged, judgeable, review
from engines.core.game import AnyGame
from engines.core.scorecard import Help
from engines.core.tree import GameNode
from engines.progress.results import note_help
from engines.search.analysis import AnalysisRequest, ranked
from engines.search.engine import SearchResult
from engines.services.client import Urgency, WorkerDiedError
from tui.control.actions import Action
from tui.control.coach import panels
from tui.control.coach.move_values import move_values
from tui.control.tab.tab import Tab
from tui.control.view import sentences
from tui.control.view.mode_view import ModeView
from tui.control.workspace import Follower, Workspace

ANALYSIS_EFFORTS = (1, 4, 16, 64, 256)  # For each update in turn, in the engine's base nodes.
SETTLING_TIME = 0.12  # Seconds. While a step key is held, no search is begun.
UPDATE_INTERVAL = 0.35  # The least time in seconds between two updates.
_LEAST_UPDATES = 3  # Before a steady verdict ends the analysis.
_STEADY = 0.01  # A change in the chances. It is 11 centipawns in a level position.
_SHARE_FOR_A_REPLY = 1 / 16  # Of an update's effort, for each later move of its best line.


class Coach(Follower):
    """Keeps what has been found about the position in view, and adds it to what shows."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._context = workspace.context
        self.share = workspace.profile.reach.analysis_share  # Of the usual effort.
        self.analysis_efforts: tuple[int, ...] = ANALYSIS_EFFORTS
        self.is_analysing = False
        self.values: list[SearchResult] = []  # For the position in view, best first.
        self.reviewed: AnyGame | None = None  # The game whose review is under way.
        self.may_analyse = False  # Whether the mode that was last followed allows it.
        self._progress = (0, 0)  # The moves that the review has judged, and their total.
        self._marked: tuple[GameNode[Any], Any] | None = None  # A position, and a move in it.
        self._analysed: GameNode[Any] | None = None
        self._puzzle: AnyGame | None = None  # One that is over, and so open to analysis.

    @property
    def has_settled(self) -> bool:
        """Whether the analysis has nothing more to add about this position."""
        return not self._context.tasks.is_running("analysis")

    def follow(self) -> None:
        """Drop whatever was about another position, and analyse the one in view if asked to."""
        mode = self.workspace.mode
        game, position = mode.game, mode.game.history.current
        if self._marked and self._marked[0] is not position:
            self._marked = None
        if self._puzzle not in (None, game):
            self.is_analysing = False  # Or it would count as help in the game under the puzzle.
        if self.is_analysing and mode.objection_to_analysis:
            self.is_analysing = False
            mode.messages.tell(f"Analysis is off, since {mode.objection_to_analysis}.")
        self.may_analyse = Action.ANALYSE in mode.allowed
        self._puzzle = game if self.may_analyse and game is not self.workspace.game else None
        wanted = position if self.is_analysing and self.may_analyse and not game.outcome else None
        if wanted is not self._analysed:
            self._analysed, self.values = wanted, []
            self._context.tasks.stop("analysis")
            if wanted:
                work = self._analyse_while_possible(game, wanted)
                self._context.tasks.start("analysis", work, mode.messages.tell)

    def add_to(self, view: ModeView) -> ModeView:
        own_game = self.workspace.game
        board = view.board._replace(tip=self._marked and self._marked[1])
        if self.is_analysing and view.subject in (own_game, self._puzzle):
            board = board._replace(values=move_values(view.game, self.values), shows_threats=True)
            analysis = panels.analysis(view.game, self.values, has_settled=self.has_settled)
            view = view._replace(analysis=analysis)
        if view.shows_review:
            progress = self._progress if self.reviewed is own_game else None
            panel = panels.review(own_game, view.game.history.current, progress)
            view = view._replace(review=panel)
        return view._replace(board=board)

    def mark(self, position: GameNode[Any], move: Any) -> None:
        """Point a move out on the board, for as long as a position stays in view."""
        self._marked = position, move

    def start_review(self, tab: Tab) -> None:
        """Review a tab's game in the background, in place of any review that is under way."""
        self.cancel_review()
        self.reviewed = tab.game
        self._context.tasks.start("review", self._review(tab, tab.game), tab.messages.tell)

    def cancel_review(self) -> None:
        self.reviewed = None
        self._context.tasks.stop("review")

    async def _analyse_while_possible(self, game: AnyGame, position: GameNode[Any]) -> None:
        try:
            await self._analyse(game, position)
        except WorkerDiedError:
            self.is_analysing = False  # Or asking again would turn it off.
            raise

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
            results = await self._context.search.ask(game, position, request, urgency)
            best, *others = ranked(proved + results)
            if not (best.line or best_lines):
                ask = partial(self._context.search.ask, urgency=urgency)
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
            self._context.changed()

    async def _review(self, tab: Tab, game: AnyGame) -> None:
        moves = judgeable(game)
        left = [move for move in moves if not is_judged(game, move)]
        self._progress = (len(moves) - len(left), len(moves))
        clock = asyncio.get_running_loop().time
        ask = partial(self._context.search.ask, urgency=Urgency.REVIEW)
        shown_at, is_cancelled = clock(), False
        try:
            async for judgement in review(game, left, ask):
                if tab.game is not game:
                    return
                if not is_judged(game, judgement.move) and game.history.holds(judgement.move):
                    annotate(game, judgement)
                    note_help(game, Help.ANALYSIS)
                self._progress = (self._progress[0] + 1, len(moves))
                if clock() > shown_at + UPDATE_INTERVAL:
                    shown_at = clock()
                    self._context.changed()
            tab.messages.tell("The review is done.", without_panels=sentences.review(game))
        except asyncio.CancelledError:
            is_cancelled = True  # Another review may have begun by now.
            raise
        finally:
            if not is_cancelled:
                self.reviewed = None


def _is_same_verdict(earlier: SearchResult, later: SearchResult) -> bool:
    return earlier.move == later.move and abs(earlier.chances - later.chances) <= _STEADY
