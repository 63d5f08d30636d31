"""Playing one of the basic endings out against the computer."""

from typing import Any, Protocol

from engines.chess.board import ChessBoard
from engines.chess.game_type import CHESS
from engines.coach.explanation import Explanation
from engines.core.game import AnyGame
from engines.core.players import HumanPlayer
from engines.core.reason import Reason
from engines.core.text import counted
from engines.core.tree import MoveNode
from engines.progress.attempts import Mark
from engines.puzzles.endgames.course import COURSE, Endgame, Goal
from engines.puzzles.endgames.reasons import reason_for
from engines.puzzles.endgames.referee import MOVES_TO_HOLD, Referee, Ruling
from engines.search.computer import AIPlayer
from engines.search.levels import LEVELS
from tui.control.actions import Action, require
from tui.control.tab.modes.base import OwnHandlers, TabParts
from tui.control.training.mode import TrainingMode
from tui.control.training.source import Proceed, Source
from tui.control.view import sentences
from tui.control.view.mode_view import ModeView
from tui.control.view.state import Ending


class Note(Protocol):
    """Logs how an ending has gone, and whether the player is done with it."""

    def __call__(self, mark: Mark, *, is_done: bool) -> None: ...


def new_game(board: ChessBoard) -> AnyGame:
    """Return a game in which the player has the move, and the computer the other side."""
    game = CHESS.from_board(board)
    game.seat(board.turn, HumanPlayer("You"))
    game.seat(board.turn.other, AIPlayer(level=max(LEVELS)))
    return game


class EndgameMode(TrainingMode):
    """Plays each move that keeps the goal, with its reply, and turns any other down."""

    noun = "ending"

    def __init__(
        self,
        tab: TabParts,
        source: Source[Any],
        game: AnyGame,
        proceed: Proceed,
        endgame: Endgame,
        note: Note,
    ) -> None:
        super().__init__(tab, source, game, proceed)
        self._endgame, self._note_in_log = endgame, note
        self._referee = Referee(game, endgame.goal, self.context.search.ask)
        self._has_stumbled = False

    @property
    def _label(self) -> str:
        return f"Ending {COURSE.index(self._endgame) + 1} of {len(COURSE)}: {self._endgame.name}"

    @property
    def _goal(self) -> str:
        if self._endgame.goal is Goal.WIN:
            return "win, and play on to mate"
        left = MOVES_TO_HOLD - self._game.history.current.ply // 2
        return f"hold the draw for {counted(left, 'move')}"

    def own_handlers(self) -> OwnHandlers:
        return {**super().own_handlers(), Action.UNDO: self._undo, Action.REDO: self._redo}

    def objection_to_moving(self) -> str:
        """The player may go on from any earlier turn, as in a game."""
        is_own_turn = self._game.board.turn is self._solver
        return "" if is_own_turn and not self._ending else super().objection_to_moving()

    def play(self, move: str) -> None:
        self._require_idle()
        super().play(move)

    def view(self) -> ModeView:
        view, told = super().view(), self.explanation
        if told and told.move.parent is not self._game.history.current:  # The game has gone back.
            view = view._replace(board=view.board._replace(drawings=()))
        return view._replace(facts=tuple(self._label.split(": ")), tells_situation=True)

    def _require_idle(self) -> None:
        """Refuse what is typed ahead, which would take the place of the move being judged."""
        is_looking = self.context.tasks.is_running("query")
        require(not is_looking, "That came before the computer's answer. Enter it again.")

    def _undo(self) -> None:
        undone_from = self._game.history.current
        require(self._game.undo(), "There is no move to take back.")
        self.messages.tell(sentences.taken_back(self._game, undone_from))

    def _redo(self) -> None:
        require(self._game.redo(), "There is nothing to redo.")

    def _take_try(self, tried: MoveNode[Any]) -> None:
        self.look_into(self._judge(tried))

    async def _judge(self, tried: MoveNode[Any]) -> None:
        ruling = await self._referee.rule_on(tried)
        if ruling.stands:
            self._go_on(ruling)
        else:
            self._stumble()
            await self._turn_down(tried, ruling)

    def _go_on(self, ruling: Ruling) -> None:
        game = self._game
        for move in ruling.line:
            game.attempt(move.code)
        if how := self._referee.completion(game.history.current):
            headline = "Won!" if self._endgame.goal is Goal.WIN else "Held!"
            told = f"{headline[:-1]} {how}."
            self.messages.tell(told)
            self._ending = Ending(headline, how, is_win=True, is_loss=False, sentence=told)
            self._note(Mark.FAILED if self._has_stumbled else Mark.SOLVED, is_done=True)

    async def _turn_down(self, tried: MoveNode[Any], fault: Ruling) -> None:
        """Tell why a move will not do or, if no other would, go back to where one does."""
        game, goal = self._game, self._endgame.goal
        sure = await self._referee.turn_to_retry(tried.parent)
        game.history.go_to(sure)
        told = Explanation(game, tried, reason_for(fault, goal))
        self.explain(told)
        if sure is tried.parent:
            ruling = f"No: {tried.notation} lets the {goal} go."
            self.messages.tell(f"{ruling} {told.as_it} Try another.")
        else:
            doubtful = game.numbered(tried.moves_from_start()[sure.ply])
            self.messages.tell(
                f"The {goal} has gone. {told.sentence} "
                f"It was still there before {doubtful}, so try again from here."
            )

    def _give_tip(self) -> None:
        self._require_idle()
        self.look_into(self._find_tip())

    async def _find_tip(self) -> None:
        best = await self._referee.best(self._game.history.current)
        self._point_at(best.move)
        self.messages.tell_also(self._endgame.method)
        self._stumble()

    def _show_solution(self) -> None:
        require(not (objection := self.objection_to_moving()), objection)
        self._require_idle()
        self.look_into(self._find_solution())

    async def _find_solution(self) -> None:
        """Tell the best line, and leave it to the player to play."""
        line = await self._referee.best_line(self._game.history.current)
        told = Explanation(self._game, line[0], Reason("is best", line))
        self.explain(told)
        self.messages.tell(f"{told.sentence} Type why to step through it, or play on.")
        self._stumble()

    def _skip(self) -> None:
        if not self._ending:
            self._note(Mark.SKIPPED, is_done=True)
        self._proceed()

    def _stumble(self) -> None:
        """Log the first wrong move or help at once, so that no way of leaving can lose it."""
        if not self._has_stumbled:
            self._has_stumbled = True
            self._note(Mark.FAILED, is_done=False)

    def _note(self, mark: Mark, *, is_done: bool) -> None:
        with self._saving_progress():
            self._note_in_log(mark, is_done=is_done)
