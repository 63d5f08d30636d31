"""What playing and studying share: both sides are at this keyboard, or are the computer."""

from typing import Any

from engines.core.board import Side
from engines.core.results import InvalidMove, MoveResult
from engines.core.scorecard import Help
from engines.core.tree import EndNode, GameNode, MoveNode
from engines.formats.rebuilding import outcome_of
from engines.progress.results import note_help
from tui.control import actions
from tui.control.actions import Action, RefusedError, require
from tui.control.prompts import Confirm
from tui.control.tab.modes.base import Mode, OwnHandlers, Presentation, TabParts
from tui.control.tab.rules_mismatch import report_mismatch
from tui.control.view import sentences

_COMPUTERS_TURN = "It is the computer's turn."


class LocalMode(Mode):
    """Puts moves straight into the tab's game, and has the computer reply."""

    allowed = (
        actions.APP_ACTIONS
        | actions.FILE_ACTIONS
        | actions.REPLACING_ACTIONS
        | actions.BROWSING_ACTIONS
        | actions.ENDING_ACTIONS
        | actions.EDITING_ACTIONS
        | actions.COACH_ACTIONS
    )

    def __init__(self, tab: TabParts, presentation: Presentation | None = None) -> None:
        super().__init__(tab, presentation)
        self._awaits_reply_at: GameNode[Any] | None = None

    def own_handlers(self) -> OwnHandlers:
        return {
            Action.UNDO: self._undo,
            Action.REDO: self._redo,
            Action.DRAW: self._draw,
            Action.RESIGN: self._resign,
        }

    def objection_to_moving(self) -> str:
        if outcome := self.game.outcome:
            return f"The game is over. {sentences.result(self.game, outcome)}"
        if not self.game.player_to_move.is_computer:
            return ""
        if self._may_computer_move():
            return _COMPUTERS_TURN
        return "It is the computer's turn here. Undo goes back, and redo goes on."

    @property
    def takes_several_moves(self) -> bool:
        return not (self.game.outcome or any(each.is_computer for each in self.game.players))

    def play(self, move: str) -> None:
        line, history = self._read(self.game, move), self.game.history
        start = history.current
        for ply, each in enumerate(line.moves, start.ply + 1):
            if history.current.ply < ply:  # Else it is a pass, which has been made already.
                self._attempt(each.code)
        line.graft(self.game, start)
        self._conclude(line.result)
        while self.game.player_to_move.is_computer:
            reply = next(history.ahead(), None)
            if not isinstance(reply, MoveNode):
                break
            self._attempt(reply.code)  # The move was undone before: its reply comes back too.
        self._await_reply()

    def _await_reply(self) -> None:
        """Let the computer move from here, also away from the end of the main line."""
        self._awaits_reply_at = self.game.history.current

    def run(self) -> None:
        opponent = self.context.opponent
        if self._awaits_reply_at is not self.game.history.current:
            self._awaits_reply_at = None
        if not (self.game.player_to_move.is_computer and self._may_computer_move()):
            opponent.stop()
            return
        if advice := opponent.advice_on_strength(self.game):
            self.messages.tell_also(advice)
        opponent.think(self.game, self._on_computer_move, self._on_trouble)

    @property
    def _shows_cursor(self) -> bool:
        """Whether the cursor shows. It stays while the computer thinks, so it can be moved."""
        is_played_here = any(player.is_at_keyboard for player in self.game.players)
        return is_played_here and not self.game.state.refusal()

    def _may_computer_move(self) -> bool:
        history = self.game.history
        is_live = history.current in (history.end, self._awaits_reply_at)
        return is_live and not self.game.state.refusal()

    def _attempt(self, move: str) -> None:
        _check(self.game.attempt(move))
        report_mismatch(self.game, self.messages, self.context.folder)

    def _conclude(self, result: str) -> None:
        """Take a result that was written after some moves, if they end the main line."""
        game, outcome = self.game, outcome_of(result)
        if not outcome or outcome.result == game.result:
            return
        if game.history.current is game.history.end and not game.outcome:
            game.history.go_to(game.history.add(EndNode(game.history.end, outcome)))
        else:
            notice = f"The game's result is still {game.result}, and not {outcome.result}."
            self.messages.tell(notice)

    def _on_computer_move(self, move: str) -> None:
        if self.messages.refusal and self.messages.refusal.text == _COMPUTERS_TURN:
            self.messages.refuse("")
        try:
            if not self.game.check_clock():
                self._attempt(move)
        except RefusedError as error:
            self._on_trouble(f"The computer could not play {move}. {error}")
        else:
            self.context.changed()

    def _on_trouble(self, message: str) -> None:
        self.messages.tell(message)
        self.context.redraw()  # Not `changed`, which would set it thinking again at once.

    def _undo(self) -> None:
        undone_from = self.game.history.current
        require(self.game.undo(), "There is nothing to undo.")
        note_help(self.game, Help.UNDO)
        self.messages.tell(sentences.taken_back(self.game, undone_from))
        if isinstance(undone_from, EndNode):
            self._await_missing_reply()

    def _redo(self) -> None:
        is_computers_turn = self.game.player_to_move.is_computer and not self.game.outcome
        require(self.game.redo() or is_computers_turn, "There is nothing to redo.")
        self._await_missing_reply()

    def _await_missing_reply(self) -> None:
        if not self.game.history.current.next_moves:
            self._await_reply()

    def _draw(self) -> None:
        game, side, ask = self.game, self._acting_side(), self.context.frontend.ask
        if game.may_claim_draw(side):
            ask(Confirm(sentences.claim_question(game), lambda: _check(game.claim_draw())))
            return
        other = game.players[side.other]

        def offer() -> None:
            is_accepted = game.outcome or other.accepts_draw(game, side.other)
            require(is_accepted, f"{other.name} declined the draw.")
            _check(game.agree_draw())

        offerer, receiver = sentences.name_of(game, side), sentences.name_of(game, side.other)
        if other.is_computer:
            ask(Confirm(f"Offer {receiver} a draw?", offer))
        else:
            ask(Confirm(f"{offerer} offers a draw. {receiver}, do you accept?", offer))

    def _resign(self) -> None:
        game, side = self.game, self._acting_side()
        question = sentences.resign_question(game, side)
        self.context.frontend.ask(Confirm(question, lambda: _check(game.resign(side))))

    def _acting_side(self) -> Side:
        """Return the side that resigns or offers: the one person or, of two, the one to move."""
        people = [side for side in Side if not self.game.players[side].is_computer]
        require(not self.game.outcome, "The game is over.")
        require(people, "The computer is playing both sides.")
        return people[0] if len(people) == 1 else Side(self.game.board.turn)


def _check(result: MoveResult) -> None:
    if isinstance(result, InvalidMove):
        raise RefusedError(result.reason)
