"""Answering one line of a repertoire."""

from typing import Any, NamedTuple

from engines.core.game import AnyGame
from engines.core.tree import MoveNode
from engines.progress.attempts import Mark
from engines.repertoire.drill import Drill
from engines.repertoire.line import Line
from tui.control.actions import Action, require
from tui.control.tab.modes.base import TabParts
from tui.control.training.mode import TrainingMode
from tui.control.training.source import Proceed, Source
from tui.control.view import sentences
from tui.control.view.state import Ending


class LineTask(NamedTuple):
    """A line as it is put to the player."""

    drill: Drill
    line: Line
    remark: str  # About any chapters that were passed over.

    @property
    def game(self) -> AnyGame:
        return self.line.game


class RepertoireMode(TrainingMode):
    """Asks for the prepared move at each waiting card of a line, and logs each answer at once."""

    allowed = (TrainingMode.allowed - {Action.WHY}) | {Action.COMMENT}
    noun = "line"

    def __init__(
        self, tab: TabParts, source: Source[LineTask], task: LineTask, proceed: Proceed
    ) -> None:
        super().__init__(tab, source, task.game, proceed)
        self._drill, self._line = task.drill, task.line
        self._is_missed = False  # The card that is being asked.
        self._has_stumbled = False  # Anywhere in the line.
        last_move = sentences.last_event(self._game) if self._start.parent else ""
        self.messages.tell(f"{last_move} To go: {self._drill.tally()}.".strip())

    @property
    def _label(self) -> str:
        return f"Repertoire {self._drill.file.name}"

    @property
    def _goal(self) -> str:
        return "play your prepared move"

    def _take_try(self, tried: MoveNode[Any]) -> None:
        prepared, name = self._line.prepared_as(tried), self._game.type.wording.move_name(tried)
        if not prepared:
            self.messages.tell(f"No: {name} is not in your repertoire. Try another.")
            self._miss()
        elif prepared.is_mistake:
            self._line.quote([(tried, prepared)])
            comment = f"Comment: {prepared.notes.comment}" if prepared.notes.comment else ""
            told = f"No: your repertoire marks {name} as a mistake. Try another."
            self.messages.tell(told, without_panels=f"{told} {comment}".strip())
            self._miss()
        else:
            self.messages.tell(f"Yes: {name}.")
            self._go_on(tried)

    def _give_tip(self) -> None:
        self._point_at(self._line.answer.code)
        self._miss()

    def _show_solution(self) -> None:
        require(not self._ending, self.objection_to_moving())
        self._game.history.go_to(self._game.history.end)
        answer = self._line.answer
        self.messages.tell(f"Your repertoire has {self._game.type.wording.move_name(answer)}.")
        self._miss()
        self._go_on(answer)

    def _skip(self) -> None:
        if not self._ending:
            self._drill.skip(self._line)
        self._proceed()

    def _miss(self) -> None:
        if not self._is_missed:
            self._is_missed = self._has_stumbled = True
            self._note(Mark.FAILED)

    def _go_on(self, answer: MoveNode[Any]) -> None:
        """Play a right move, and whatever follows until the next question."""
        game, line = self._game, self._line
        if not self._is_missed:
            self._note(Mark.SOLVED)
        line.go_on(answer, self._drill.waiting)
        self._is_missed = False
        since = game.history.main_line()[answer.ply :]
        if any(move.side is answer.side and not move.is_pass for move in since):
            self.messages.tell_also("The moves that you know were played for you.")
        if since:
            self.messages.tell_also(sentences.last_event(game))
        if line.is_over:
            self._end()

    def _end(self) -> None:
        tally = f"{left} to go" if (left := self._drill.tally()) else "nothing is due"
        told = f"End of the line: {tally}."
        is_win = not self._has_stumbled
        self._ending = Ending("End of the line", tally, is_win, is_loss=False, sentence=told)
        self.messages.tell_also(told)

    def _note(self, mark: Mark) -> None:
        with self._saving_progress():
            self._drill.note(self._line.position, mark)
