"""Playing or watching at a table, where the other side has a say."""

from collections.abc import Callable

from engines.coach.annotation import child_by
from engines.core.game import AnyGame
from engines.tables.log import EventType
from engines.tables.referee import Offer
from tui.control import words
from tui.control.actions import Action, require
from tui.control.context import Context
from tui.control.cross_check import report_mismatch
from tui.control.modes import base
from tui.control.modes.base import Mode, ModeView, OwnHandlers
from tui.control.modes.study import StudyMode
from tui.control.prompts import Confirm
from tui.control.tables import offers, talk
from tui.control.tables.link import TableLink

_NO_PAUSE = "A table's clock cannot be paused."


class TableMode(Mode):
    """A game under way at a table. A move goes into the seat's log, and comes back from there."""

    allowed = (
        base.APP_ACTIONS
        | base.FILE_ACTIONS
        | base.REPLACING_ACTIONS
        | base.BROWSING_ACTIONS
        | base.ENDING_ACTIONS
    )

    def __init__(self, link: TableLink, context: Context) -> None:
        super().__init__(link.tab, context)
        self._link = link

    @property
    def game_in_play(self) -> AnyGame:
        return self._link.game

    @property
    def table_link(self) -> TableLink:
        return self._link

    @property
    def wants_attention(self) -> bool:
        return self._link.is_our_turn

    def own_handlers(self) -> OwnHandlers:
        return {
            Action.UNDO: self._undo,
            Action.REDO: self._step_towards_live,
            Action.NEXT: self._step_towards_live,
            Action.LAST: self._link.return_to_game,
            Action.DRAW: self._draw,
            Action.RESIGN: self._resign,
            Action.REMATCH: lambda: offers.rematch(self._link, self.context.frontend),
        }

    def refusal_of(self, action: Action) -> str:
        if action in base.COACH_ACTIONS:
            return "The coach is off until the game ends."
        if action is Action.PAUSE:
            return _NO_PAUSE if self.game.clock else "This game has no clock."
        return "Not while the game at this table is under way."

    def objection_to_moving(self) -> str:
        if self._link.side is None:
            return talk.WATCHING
        if refusal := self._link.game.state.refusal():
            return refusal.reason
        if self._link.is_looking_back:
            return "You are looking back. Go to the last move first."
        return "" if self._link.is_our_turn else "It is not your turn."

    @property
    def takes_premove(self) -> bool:
        link = self._link
        is_under_way = not (link.game.state.refusal() or link.is_looking_back or link.table.fault)
        return is_under_way and link.side is link.game.board.turn.other

    def play(self, move: str) -> None:
        position = self.game.history.current
        (played,) = (line := self._read(self._link.game, move)).moves
        self._link.say(EventType.MOVE, f"{position.ply} {played.code}")
        if child_by(position, played.move):  # Then the table has taken it.
            line.graft(self.game, position)
        report_mismatch(self._link.game, self.tab, self.context.folder)

    def run(self) -> None:
        super().run()
        self.context.timekeeper.watch(self._link.game)
        if self.context.coach.is_analysing:
            self.context.coach.is_analysing = False
            self.tab.tell("Analysis is off, since the game at this table is under way.")

    def successor(self) -> Mode:
        return self if self._link.is_under_way else FinishedTableMode(self._link, self.context)

    def leaving_question(self) -> str:
        link = self._link
        if link.side is None or not link.table.has_guest:
            return ""
        cost = "The clock runs on. " if link.game.clock else ""
        return f"Leave the game at table {link.table.name}? {cost}Join brings you back."

    def view(self) -> ModeView:
        link, is_seated = self._link, self._link.side is not None
        way_on, last = (Action.DRAW, Action.RESIGN) if is_seated else (Action.REDO, Action.OPEN)
        view = ModeView(
            self._likely_actions(way_on, last),
            shows_cursor=is_seated and not self.game.state.refusal(),
            awaits_remote_move=is_seated and not (link.is_our_turn or link.table.fault),
        )
        return _with_table(view, link)

    def _step_towards_live(self) -> None:
        if self._link.is_looking_back:  # Moves that were taken back may lie beyond the live one.
            self.game.history.forward()

    def _undo(self) -> None:
        if self._link.side is None:
            self.game.history.back()
        else:
            self._offer(Offer.TAKE_BACK, "Ask to take back your last move?")

    def _draw(self) -> None:
        game, side = self._link.game, self._link.seated_side()
        if game.may_claim_draw(side):
            self._confirm(words.claim_question(game), offers.saying(self._link, EventType.CLAIM))
        else:
            self._offer(Offer.DRAW, f"Offer {words.name_of(game, side.other)} a draw?")

    def _resign(self) -> None:
        game, side = self._link.game, self._link.seated_side()
        require(not game.state.refusal(), "The game has not begun.")
        self._confirm(words.resign_question(game, side), lambda: self._link.say(EventType.RESIGN))

    def _offer(self, offer: Offer, question: str) -> None:
        if not offers.ask_for_answer(self._link, offer, self.context.frontend):
            self._confirm(question, offers.saying(self._link, EventType.OFFER, offer))

    def _confirm(self, question: str, on_yes: Callable[[], None]) -> None:
        self.context.frontend.ask(Confirm(question, on_yes))


class FinishedTableMode(StudyMode):
    """A table whose game has ended. It is studied like any record, until a rematch is agreed."""

    def __init__(self, link: TableLink, context: Context) -> None:
        super().__init__(link.tab, context)
        self._link = link

    @property
    def table_link(self) -> TableLink:
        return self._link

    def own_handlers(self) -> OwnHandlers:
        rematch = {Action.REMATCH: lambda: offers.rematch(self._link, self.context.frontend)}
        return {**super().own_handlers(), **rematch}

    def successor(self) -> Mode:
        return TableMode(self._link, self.context) if self._link.is_under_way else self

    def view(self) -> ModeView:
        way_on = Action.PLAY if self._link.side is None else Action.REMATCH
        view = super().view()._replace(likely_actions=self._likely_actions(way_on, Action.OPEN))
        return _with_table(view, self._link)


def _with_table(view: ModeView, link: TableLink) -> ModeView:
    return view._replace(
        reminders=talk.reminders(link.table, link.away, is_looking_back=link.is_looking_back),
        is_trouble=bool(link.table.trouble),
        badge=f"{'watching' if link.side is None else 'table'} {link.table.name}",
        own_side=link.side,
        away=tuple(link.away),
    )
