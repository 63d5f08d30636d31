"""What every drill shares: stepping through a task, going on to the next, and stopping."""

from abc import abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, ClassVar

from engines.coach.judgement import compare
from engines.core.game import AnyGame
from engines.core.tree import MoveNode
from engines.formats.errors import StorageError
from engines.formats.loose import transcript
from tui.control import actions
from tui.control.actions import Action, RefusedError, require
from tui.control.prompts import Page
from tui.control.tab.modes.base import OwnHandlers, Step, TabParts
from tui.control.tab.modes.exercise import ExerciseMode
from tui.control.training.source import Proceed, Source
from tui.control.view import annotation_text
from tui.control.view.mode_view import ModeView
from tui.control.view.sentences import with_article
from tui.control.view.state import Ending, Reminder, Shortcut

_STEPS = frozenset({Action.BACK, Action.NEXT, Action.FIRST, Action.LAST, Action.UNDO, Action.REDO})
_WAY_OUT = Shortcut("stop", "stop", "Type stop to go back to your game.")


class TrainingMode(ExerciseMode):
    """One task of a `Source`. Its game gets a move only once that is found, so no view shows more.

    A subclass says what is asked, and what a try, a tip and the solution do.
    """

    allowed = (
        actions.APP_ACTIONS
        | (actions.REPLACING_ACTIONS - {Action.GAMES})
        | _STEPS
        | {Action.TIP, Action.WHY}
        | {Action.TRAIN, Action.SOLUTION, Action.SKIP, Action.STOP, Action.COPY}
    )
    noun: ClassVar[str]  # What the player calls one task.

    def __init__(self, tab: TabParts, source: Source[Any], game: AnyGame, proceed: Proceed) -> None:
        """`proceed` asks for the next task, which will come in a mode of its own."""
        super().__init__(tab, game)
        self.source, self._proceed = source, proceed
        self._solver = game.board.turn
        self._start = game.history.current
        self._ending: Ending | None = None
        self.keeps_source = False  # Whether the source goes on to another task after this.

    @property
    @abstractmethod
    def _label(self) -> str:
        """What the task is called, such as "Puzzle 3 of wac.epd". It gives no answer away."""

    @property
    @abstractmethod
    def _goal(self) -> str:
        """What is asked now. It completes "White to move:"."""

    @abstractmethod
    def _give_tip(self) -> None:
        """Say where to look. The player may move at this point."""

    @abstractmethod
    def _show_solution(self) -> None:
        """Show the answer."""

    @abstractmethod
    def _skip(self) -> None:
        """Give this task up, and go on to the next."""

    @property
    def _is_at_the_end(self) -> bool:
        """Whether the task is over and its end is in view, so that `next` leads to another."""
        return bool(self._ending) and not self._game.history.current.children

    def own_handlers(self) -> OwnHandlers:
        history = self._game.history
        return {
            **dict.fromkeys((Action.BACK, Action.UNDO), history.back),
            **dict.fromkeys((Action.NEXT, Action.REDO), self._forward),
            Action.FIRST: lambda: history.go_to(self._start),
            Action.LAST: lambda: history.go_to(history.end),
            Action.TIP: self._tip,
            Action.SOLUTION: self._show_solution,
            Action.SKIP: self._skip,
            Action.STOP: self._stop,
            Action.COPY: self._copy,
            Action.COMMENT: self._show_comment,
        }

    def step_before_moves(self, action: Action) -> Step | None:
        """A comment is only read here, so undo is never for an edit of the tab's own game."""
        return None

    def refusal_of(self, action: Action) -> str:
        return f"Not in {with_article(self.noun)}. Type stop to go back to your game."

    def intention_of(self, action: Action) -> str:
        if action is Action.SKIP or (self._is_at_the_end and action is Action.NEXT):
            return f"the next {self.noun}"
        return "read the comment" if action is Action.COMMENT else super().intention_of(action)

    def objection_to_moving(self) -> str:
        if self._ending:
            return f"This {self.noun} is over. Type next for another, or stop."
        is_looking_back = self._game.history.current.children
        return "You are looking back. Go to the last move first." if is_looking_back else ""

    def close(self, *, for_good: bool) -> None:
        if not self.keeps_source:
            self.source.close()

    def view(self) -> ModeView:
        view = super().view()
        view = view._replace(
            subject=self._game,
            heading=f"{self._game.type.title}: {self._label}",
            facts=(self._label,),
            ending=self._ending,
            tells_situation=False,
            is_partial=False,
            place_in_file="",
            on_escape=_WAY_OUT,
        )
        view = view.with_cursor(is_usable=not view.objection_to_moving)
        if self._ending:
            told = f"Type next for the next {self.noun}, or stop."
            on_enter = Shortcut("skip", f"next {self.noun}", told)
            return view._replace(likely_actions=(Action.STOP,), on_enter=on_enter)
        likely_actions = self._with_why(Action.TIP, Action.SOLUTION, Action.SKIP, Action.STOP)
        side = self._game.type.side_names[self._solver]
        view = view._replace(likely_actions=likely_actions)
        return view.reminding(Reminder(f"{side} to move: {self._goal}."))

    async def _refute(self, tried: MoveNode[Any], answer: str, ruling: str) -> None:
        """Tell a ruling, which has a place for the move's name, and the reason for it."""
        game = self._game
        told = self._object_to(await compare(game, tried, answer, self.context.search.ask))
        name = game.type.wording.move_name(tried)
        self.messages.tell(f"{ruling.format(name)} {told.as_it} Try another.")

    def _point_at(self, answer: str) -> None:
        """Say where a move is, without naming it."""
        game = self._game
        move = MoveNode(game.history.current, game.board.parse(answer))
        self.messages.tell(f"Tip: look at {game.type.wording.nudge(move)}.")

    @contextmanager
    def _saving_progress(self) -> Iterator[None]:
        """Tell the player if the log cannot be written. The training goes on all the same."""
        try:
            yield
        except StorageError as error:
            self.messages.tell_also(f"Your progress is not saved. {error}")

    def _tip(self) -> None:
        require(not (objection := self.objection_to_moving()), objection)
        self._give_tip()

    def _forward(self) -> None:
        if self._is_at_the_end:
            self._proceed()
        elif not self._game.history.forward():
            raise RefusedError("Find the move first, or type skip or solution.")

    def _stop(self) -> None:
        self.is_over = True

    def _copy(self) -> None:
        position = transcript.write_position(self._game)
        self.context.frontend.ask(Page("Copy", position, copies={"position": position}))

    def _show_comment(self) -> None:
        require(comment := annotation_text.in_words(self._game), "There is no comment here.")
        self.context.frontend.ask(Page("Comment", comment))
