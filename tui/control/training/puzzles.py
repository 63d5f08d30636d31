"""Solving a puzzle, wherever it came from."""

from typing import Any, ClassVar, NamedTuple

from engines.core.game import AnyGame
from engines.core.tree import GameNode, MoveNode
from engines.formats.continuation import Continuation
from engines.formats.loose import transcript
from engines.progress.attempts import Attempt, Mark, Origin
from engines.puzzles.judging import Ruling, finish_of, rule_on
from engines.puzzles.puzzle import Puzzle
from tui.control.actions import Action
from tui.control.tab.modes.base import Mode, TabParts
from tui.control.training.mode import TrainingMode
from tui.control.training.source import Proceed, Source
from tui.control.view import sentences
from tui.control.view.mode_view import ModeView
from tui.control.view.state import Ending


class PuzzleTask(NamedTuple):
    """A puzzle as it is put to the player."""

    puzzle: Puzzle
    label: str  # Such as "Puzzle 3 of wac.epd". It must not hint at the answer.
    key: str = ""  # As in `Attempt`.
    number: int = 0  # Among the entries of its file.
    remark: str = ""  # About any rows that were passed over.
    afterword: str = ""  # It is told once the puzzle is over, such as its rating and themes.

    @property
    def game(self) -> AnyGame:
        return self.puzzle.game


class PuzzleSource(Source[PuzzleTask]):
    """Gives one puzzle after another, and notes how each went."""

    origin: ClassVar[Origin]

    def mode_for(self, tab: TabParts, task: PuzzleTask, proceed: Proceed) -> Mode:
        return PuzzleMode(tab, self, task, proceed)

    def note(self, task: PuzzleTask, mark: Mark, *, is_done: bool) -> None:
        """Log an attempt. Unless the player `is_done` with it, its file resumes at this puzzle."""
        place = task.number if is_done else max(task.number - 1, 0)
        self._log.add(Attempt(self._now, task.game.name, self.origin, mark, task.key, place))


class PuzzleMode(TrainingMode):
    """Asks for the moves of one puzzle's solution, and plays the replies.

    Once it is over, any move may be tried, and analysis is allowed.
    """

    noun = "puzzle"
    objection_to_analysis = "this puzzle is yet to be solved"
    source: PuzzleSource

    def __init__(
        self, tab: TabParts, source: PuzzleSource, task: PuzzleTask, proceed: Proceed
    ) -> None:
        super().__init__(tab, source, task.puzzle.new_game(), proceed)
        self._task, self._puzzle = task, task.puzzle
        self._to_play = list(task.puzzle.solution)
        self._has_stumbled = self._is_noted = False
        self._solved_at: GameNode[Any] | None = None  # Where the answer ends, once it is shown.
        self._played_out_to: GameNode[Any] | None = None

    @property
    def _label(self) -> str:
        return self._task.label

    @property
    def _goal(self) -> str:
        return self._puzzle.goal if self._game.history.end is self._start else "go on"

    @property
    def _is_at_the_end(self) -> bool:
        end = self._played_out_to or self._solved_at  # A study's notes may go on beyond it.
        return self._game.history.current is end or super()._is_at_the_end

    def close(self, *, for_good: bool) -> None:
        if self._has_stumbled:
            self._note(Mark.FAILED, is_done=False)
        super().close(for_good=for_good)

    def refusal_of(self, action: Action) -> str:
        if action in (Action.ANALYSE, Action.COMMENT):
            return "Solve the puzzle first, or type solution."
        return super().refusal_of(action)

    def objection_to_moving(self) -> str:
        return "" if self._ending and not self._game.outcome else super().objection_to_moving()

    def view(self) -> ModeView:
        view = super().view()
        if not self._ending:
            return view
        is_at_the_end = self._game.history.current in (self._solved_at, self._played_out_to)
        return view.with_cursor(is_usable=False)._replace(
            ending=self._ending if is_at_the_end else None, likely_actions=(Action.ANALYSE,)
        )

    def _take_try(self, tried: MoveNode[Any]) -> None:
        is_first = tried.parent is self._start
        if self._ending:
            self._game.attempt(tried.code)
        elif tried.code == self._to_play[0]:
            self._go_on(tried)
        elif is_first and tried.code in self._puzzle.also_right:
            self._take_as_good(tried)
        elif is_first and tried.code in self._puzzle.wrong:
            self._has_stumbled = True
            self.look_into(self._refute(tried, self._to_play[0], "No: {} is not it."))
        else:
            self.look_into(self._judge(tried))

    async def _judge(self, tried: MoveNode[Any]) -> None:
        ask = self.context.search.ask
        ruling = await rule_on(self._puzzle, self._game, tried, self._to_play[0], ask)
        if ruling is Ruling.AS_GOOD:
            self._take_as_good(tried)
        elif ruling is Ruling.SECOND_BEST:
            await self._refute(
                tried, self._to_play[0], "Not quite: {} wins too, but there is better."
            )
        else:
            self._has_stumbled = True
            await self._refute(tried, self._to_play[0], "No: {} is not it.")

    def _take_as_good(self, tried: MoveNode[Any]) -> None:
        self._to_play = [tried.code]  # The rest of the line would not follow from it.
        self._go_on(tried)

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
        ending = Ending("Solved!", how, is_win=True, is_loss=False, sentence="Solved.")
        self._end(ending, Mark.FAILED if self._has_stumbled else Mark.SOLVED)

    def _give_tip(self) -> None:
        self._has_stumbled = True
        self._point_at(self._to_play[0])

    def _show_solution(self) -> None:
        game = self._game
        game.history.go_to(self._solved_at or game.history.end)
        while self._to_play:
            game.attempt(self._to_play.pop(0))
        self.messages.tell(f"The solution: {transcript.numbered_moves(game, self._answer)}.")
        if not self._ending:
            self._end(Ending("The solution", "step through it", False, False), Mark.FAILED)

    @property
    def _answer(self) -> list[MoveNode[Any]]:
        """The moves from the puzzle's position to the one in view."""
        return list(self._game.history.current.moves_from_start())[self._start.ply :]

    def _end(self, ending: Ending, mark: Mark) -> None:
        """Show all that has been held back: the rating and themes, any notes, and the finish."""
        game, messages = self._game, self.messages
        self._ending, self._solved_at = ending, game.history.current
        self.allowed |= {Action.ANALYSE, Action.COMMENT}
        self.objection_to_analysis = ""
        if self._task.afterword:
            messages.tell_also(self._task.afterword)
        if self._puzzle.notes:
            Continuation(self._puzzle.notes).graft(game, game.history.start)
        if any(move.parent.annotations.comment for move in self._answer):
            messages.tell_also("Step back to read the notes.")
        self._note(mark)
        if not (game.outcome or self._solved_at.children or self._puzzle.takes_any_good_move):
            self.context.tasks.start("query", self._finish(), messages.tell, about=self._solved_at)

    async def _finish(self) -> None:
        """Play a proved result out, since the moves that are left hold nothing to find."""
        game = self._game
        if line := await finish_of(game, self.context.search.ask):
            for move in (each for each in line if not each.is_pass):
                game.attempt(move.code)
            assert game.outcome
            self._played_out_to = game.history.current
            self.messages.tell_also(f"With best play: {sentences.result(game, game.outcome)}")

    def _skip(self) -> None:
        self._note(Mark.FAILED if self._has_stumbled else Mark.SKIPPED)
        self._proceed()

    def _note(self, mark: Mark, *, is_done: bool = True) -> None:
        if not self._is_noted:
            self._is_noted = True
            with self._saving_progress():
                self.source.note(self._task, mark, is_done=is_done)
