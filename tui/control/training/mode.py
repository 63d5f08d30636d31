"""Solving one puzzle after another."""

from collections.abc import Callable
from typing import Any

from engines.coach.review import compare
from engines.core.tree import MoveNode
from engines.formats.errors import StorageError
from engines.formats.loose import transcript
from engines.progress.attempts import Mark
from engines.puzzles.judging import Ruling, rule_on
from tui.control import actions
from tui.control.actions import Action, RefusedError, require
from tui.control.prompts import Page
from tui.control.tab.modes.base import OwnHandlers, TabParts
from tui.control.tab.modes.exercise import ExerciseMode
from tui.control.training.sources import PuzzleSource, Task
from tui.control.view import sentences
from tui.control.view.mode_view import ModeView
from tui.control.view.state import Ending, Reminder, Shortcut

Proceed = Callable[[], None]

_NEXT_PUZZLE = Shortcut("skip", "next puzzle", "Type next for the next puzzle, or stop.")
_STEPS = frozenset({Action.BACK, Action.NEXT, Action.FIRST, Action.LAST, Action.UNDO, Action.REDO})


class TrainingMode(ExerciseMode):
    """One puzzle. Its game gets a move only once that has been found, so no view can show more."""

    allowed = (
        actions.APP_ACTIONS
        | (actions.REPLACING_ACTIONS - {Action.GAMES})
        | _STEPS
        | {Action.TIP, Action.WHY}
        | {Action.TRAIN, Action.SOLUTION, Action.SKIP, Action.STOP, Action.COPY}
    )

    def __init__(self, tab: TabParts, source: PuzzleSource, task: Task, proceed: Proceed) -> None:
        """`proceed` asks for the next puzzle, which will come in a mode of its own."""
        super().__init__(tab, task.puzzle.new_game())
        self.source = source
        self._task, self._puzzle, self._proceed = task, task.puzzle, proceed
        self._start = self._game.history.current
        self._to_play = list(task.puzzle.solution)
        self._has_stumbled = self._is_noted = False
        self._ending: Ending | None = None
        self.keeps_source = False  # Whether the source goes on to another puzzle after this.

    def own_handlers(self) -> OwnHandlers:
        history = self._game.history
        return {
            **dict.fromkeys((Action.BACK, Action.UNDO), history.back),
            **dict.fromkeys((Action.NEXT, Action.REDO), self._forward),
            Action.FIRST: lambda: history.go_to(self._start),
            Action.LAST: lambda: history.go_to(history.end),
            Action.TIP: self._nudge,
            Action.SOLUTION: self._show_solution,
            Action.SKIP: self._skip,
            Action.STOP: self._stop,
            Action.COPY: self._copy,
        }

    def refusal_of(self, action: Action) -> str:
        return "Not in a puzzle. Type stop to go back to your game."

    def intention_of(self, action: Action) -> str:
        is_over = self._ending and not self._game.history.current.children
        return super().intention_of(Action.SKIP if is_over and action is Action.NEXT else action)

    def objection_to_moving(self) -> str:
        if self._ending:
            return "This puzzle is over. Type next for another, or stop."
        is_looking_back = self._game.history.current.children
        return "You are looking back. Go to the last move first." if is_looking_back else ""

    def close(self, *, for_good: bool) -> None:
        if self._has_stumbled:
            self._note(Mark.FAILED, is_done=False)
        if not self.keeps_source:
            self.source.close()

    def view(self) -> ModeView:
        label = self._task.label
        view = (
            super()
            .view()
            ._replace(
                subject=self._game,
                heading=f"{self._game.type.title}: {label}",
                facts=(label,),
                ending=self._ending,
                tells_situation=False,
                is_partial=False,
                place_in_file="",
            )
        )
        view = view.with_cursor(is_usable=not view.objection_to_moving)
        if self._ending:
            return view._replace(likely_actions=(Action.STOP,), on_enter=_NEXT_PUZZLE)
        side = self._game.type.side_names[self._puzzle.solver]
        goal = self._puzzle.goal if self._game.history.end is self._start else "go on"
        likely_actions = self._with_why(Action.TIP, Action.SOLUTION, Action.SKIP, Action.STOP)
        view = view._replace(likely_actions=likely_actions)
        return view.reminding(Reminder(f"{side} to move: {goal}."))

    # Tries.

    def _take_try(self, tried: MoveNode[Any]) -> None:
        is_first = tried.parent is self._start
        if tried.code == self._to_play[0]:
            self._go_on(tried)
        elif is_first and tried.code in self._puzzle.also_right:
            self._take_as_good(tried)
        elif is_first and tried.code in self._puzzle.wrong:
            self._has_stumbled = True
            self.look_into(self._refute(tried, "No: {} is not it."))
        else:
            self.look_into(self._judge(tried))

    async def _judge(self, tried: MoveNode[Any]) -> None:
        ask = self.context.search.ask
        ruling = await rule_on(self._puzzle, self._game, tried, self._to_play[0], ask)
        if ruling is Ruling.AS_GOOD:
            self._take_as_good(tried)
        elif ruling is Ruling.SECOND_BEST:
            await self._refute(tried, "Not quite: {} wins too, but there is better.")
        else:
            self._has_stumbled = True
            await self._refute(tried, "No: {} is not it.")

    def _take_as_good(self, tried: MoveNode[Any]) -> None:
        self._to_play = [tried.code]  # The rest of the line would not follow from it.
        self._go_on(tried)

    async def _refute(self, tried: MoveNode[Any], ruling: str) -> None:
        """Tell a ruling, which has a place for the move's name, and the reason for it."""
        game = self._game
        told = self._object_to(
            await compare(game, tried, self._to_play[0], self.context.search.ask)
        )
        name = game.type.wording.move_name(tried)
        self.messages.tell(f"{ruling.format(name)} {told.as_it} Try another.")

    def _go_on(self, found: MoveNode[Any]) -> None:
        """Play a move that is right, and any reply to it."""
        game = self._game
        game.attempt(self._to_play.pop(0))
        while self._to_play and game.board.turn is not self._puzzle.solver:
            game.attempt(self._to_play.pop(0))
        right = f"Yes: {game.type.wording.move_name(found)}."
        if self._to_play:
            self.messages.tell(f"{right} {sentences.last_event(game)}")
            return
        self.messages.tell(f"{right} Solved.")
        how = "in the end" if self._has_stumbled else "at the first try"
        self._ending = Ending("Solved!", how, is_win=True, is_loss=False, sentence="Solved.")
        self._note(Mark.FAILED if self._has_stumbled else Mark.SOLVED)

    # Actions.

    def _nudge(self) -> None:
        require(not (objection := self.objection_to_moving()), objection)
        game, self._has_stumbled = self._game, True
        answer = MoveNode(game.history.current, game.board.parse(self._to_play[0]))
        self.messages.tell(f"Tip: look at {game.type.wording.nudge(answer)}.")

    def _show_solution(self) -> None:
        game = self._game
        game.history.go_to(game.history.end)
        while self._to_play:
            game.attempt(self._to_play.pop(0))
        line = game.history.main_line()[self._start.ply :]
        self.messages.tell(f"The solution: {transcript.numbered_moves(game, line)}")
        shown = Ending("The solution", "step through it", False, False)
        self._ending = self._ending or shown
        self._note(Mark.FAILED)

    def _forward(self) -> None:
        if self._game.history.forward():
            return
        if not self._ending:
            raise RefusedError("Find the move first, or type skip or solution.")
        self._proceed()

    def _skip(self) -> None:
        self._note(Mark.FAILED if self._has_stumbled else Mark.SKIPPED)
        self._proceed()

    def _stop(self) -> None:
        self.is_over = True

    def _copy(self) -> None:
        position = transcript.write_position(self._game)
        self.context.frontend.ask(Page("Copy", position, copies={"position": position}))

    def _note(self, mark: Mark, *, is_done: bool = True) -> None:
        if self._is_noted:
            return
        self._is_noted = True
        try:
            self.source.note(self._task, mark, is_done=is_done)
        except StorageError as error:
            self.messages.tell_also(f"Your progress is not saved. {error}")
