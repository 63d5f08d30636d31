"""Solving one puzzle after another."""

from collections.abc import Callable
from typing import Any

from engines.core.tree import MoveNode
from engines.formats.errors import StorageError
from engines.formats.loose import transcript
from engines.progress.attempts import Mark
from engines.puzzles.judging import Ruling, rule_on
from tui.control import words
from tui.control.actions import Action, RefusedError, require
from tui.control.modes import base
from tui.control.modes.base import Mode, ModeView, OwnHandlers
from tui.control.modes.exercise import ExerciseMode
from tui.control.prompts import Page
from tui.control.training.sources import PuzzleSource, Task
from tui.control.view_state import Ending, Reminder

Proceed = Callable[[], None]

_STEPS = frozenset({Action.BACK, Action.NEXT, Action.FIRST, Action.LAST, Action.UNDO, Action.REDO})


class TrainingMode(ExerciseMode):
    """One puzzle. Its game gets a move only once that has been found, so no view can show more."""

    allowed = (
        base.APP_ACTIONS
        | (base.REPLACING_ACTIONS - {Action.GAMES})
        | _STEPS
        | {Action.TRAIN, Action.TIP, Action.SOLUTION, Action.SKIP, Action.STOP, Action.COPY}
    )

    def __init__(self, origin: Mode, source: PuzzleSource, task: Task, proceed: Proceed) -> None:
        """`proceed` asks for the next puzzle, which will come in a mode of its own."""
        super().__init__(origin, task.puzzle.new_game())
        self.source = source
        self._task, self._puzzle, self._proceed = task, task.puzzle, proceed
        self._start = self._game.history.current
        self._to_play = list(task.puzzle.solution)
        self._has_stumbled = self._is_noted = self._is_left = False
        self._ending: Ending | None = None
        tab = self.tab
        self._was_flipped = tab.is_flipped
        tab.is_flipped, tab.premove = False, None

    def leave(self) -> Mode:
        """Put the tab back as it was, and return the mode that it was in."""
        if not self._is_left:
            self._is_left = True
            self.tab.is_flipped = self._was_flipped
            if self._has_stumbled:
                self._note(Mark.FAILED, is_done=False)
        return self._origin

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

    def successor(self) -> Mode:
        following = self._origin.successor()
        if following is self._origin and not self._is_left:
            return self
        self._stop()
        return following

    def close(self, *, for_good: bool) -> None:
        self._stop()
        super().close(for_good=for_good)

    def view(self) -> ModeView:
        view = ModeView(puzzle=self._task.label, tells_situation=False)
        if self._ending:
            return view._replace(
                likely_actions=(Action.STOP,),
                shows_cursor=False,
                ending=self._ending,
                on_enter=Action.SKIP,
            )
        side = self._game.type.side_names[self._puzzle.solver]
        is_begun = self._game.history.end is not self._start
        return view._replace(
            likely_actions=(Action.TIP, Action.SOLUTION, Action.SKIP, Action.STOP),
            shows_cursor=not self.objection_to_moving(),
            reminders=(Reminder(f"{side} to move: {'go on' if is_begun else self._puzzle.goal}."),),
        )

    # Tries.

    def _take_try(self, tried: MoveNode[Any]) -> None:
        is_first = tried.parent is self._start
        if tried.code == self._to_play[0]:
            self._go_on(tried)
        elif is_first and tried.code in self._puzzle.also_right:
            self._take_ruling(tried, Ruling.AS_GOOD)
        elif is_first and tried.code in self._puzzle.wrong:
            self._take_ruling(tried, Ruling.WRONG)
        else:
            self.context.coach.run_query(self.tab, self._game, self._judge(tried))

    async def _judge(self, tried: MoveNode[Any]) -> None:
        ask = self.context.coach.client.ask
        self._take_ruling(
            tried, await rule_on(self._puzzle, self._game, tried, self._to_play[0], ask)
        )

    def _take_ruling(self, tried: MoveNode[Any], ruling: Ruling) -> None:
        name = self._game.type.wording.move_name(tried)
        if ruling is Ruling.AS_GOOD:
            self._to_play = [tried.code]  # The rest of the line would not follow from it.
            self._go_on(tried)
        elif ruling is Ruling.SECOND_BEST:
            self.tab.tell(f"Not quite: {name} wins too, but there is better. Try another.")
        else:
            self._has_stumbled = True
            self.tab.tell(f"No: {name} is not it. Try another.")

    def _go_on(self, found: MoveNode[Any]) -> None:
        """Play a move that is right, and any reply to it."""
        game = self._game
        game.attempt(self._to_play.pop(0))
        while self._to_play and game.board.turn is not self._puzzle.solver:
            game.attempt(self._to_play.pop(0))
        right = f"Yes: {game.type.wording.move_name(found)}."
        if self._to_play:
            self.tab.tell(f"{right} {words.last_event(game)}")
            return
        self.tab.tell(f"{right} Solved.")
        how = "in the end" if self._has_stumbled else "at the first try"
        self._ending = Ending("Solved!", how, is_win=True, is_loss=False, sentence="Solved.")
        self._note(Mark.FAILED if self._has_stumbled else Mark.SOLVED)

    # Actions.

    def _nudge(self) -> None:
        require(not (objection := self.objection_to_moving()), objection)
        game, self._has_stumbled = self._game, True
        answer = MoveNode(game.history.current, game.board.parse(self._to_play[0]))
        self.tab.tell(f"Tip: look at {game.type.wording.nudge(answer)}.")

    def _show_solution(self) -> None:
        game = self._game
        game.history.go_to(game.history.end)
        while self._to_play:
            game.attempt(self._to_play.pop(0))
        line = game.history.main_line()[self._start.ply :]
        self.tab.tell(f"The solution: {transcript.numbered_moves(game, line)}")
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
        self.leave()
        self.source.close()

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
            self.tab.tell_also(f"Your progress is not saved. {error}")
