"""Playing or watching at a table, where the other side has a say."""

from collections.abc import Callable
from functools import partial

from engines.coach.annotation import child_by
from engines.core.game import AnyGame
from engines.tables.log import EventType
from engines.tables.referee import Offer
from tui.control import actions
from tui.control.actions import Action
from tui.control.prompts import Confirm
from tui.control.tab.modes.base import Mode, OwnHandlers, Presentation
from tui.control.tab.modes.study import StudyMode
from tui.control.tab.rules_mismatch import report_mismatch
from tui.control.tab.tab import Tab
from tui.control.tables import offers, wording
from tui.control.tables.link import TableLink
from tui.control.view import sentences
from tui.control.view.mode_view import ModeView

_NO_PAUSE = "A table's clock cannot be paused."
_SEATED = (Action.SAY, Action.UNDO, Action.DRAW, Action.RESIGN, Action.NEW, Action.OPEN)


class SeatedMode(Mode):
    """What the modes at a table share: the link to it, and what they show of it."""

    def __init__(self, link: TableLink, presentation: Presentation | None = None) -> None:
        super().__init__(link.tab, presentation)
        self.link = link

    def run(self) -> None:
        super().run()
        self.link.hear()

    def close(self, *, for_good: bool) -> None:
        self.link.close(for_good=for_good)

    def view(self) -> ModeView:
        link = self.link
        view = (
            super()
            .view()
            ._replace(
                is_trouble=bool(link.table.trouble),
                badge=f"{'watching' if link.side is None else 'table'} {link.table.name}",
                own_side=link.side,
                away=tuple(link.away),
                talk=link.talk.state,
            )
        )
        return view.reminding(
            *wording.reminders(link.table, link.away, is_looking_back=link.is_looking_back)
        )


def link_of(tab: Tab) -> TableLink | None:
    """Return a tab's place at a table, if it has one."""
    return tab.lowest_mode.link if isinstance(tab.lowest_mode, SeatedMode) else None


class TableMode(SeatedMode):
    """A game under way at a table. A move goes into the seat's log, and comes back from there."""

    allowed = (
        actions.APP_ACTIONS
        | actions.FILE_ACTIONS
        | actions.REPLACING_ACTIONS
        | actions.BROWSING_ACTIONS
        | actions.ENDING_ACTIONS
        | {Action.SAY}
    )
    objection_to_analysis = "the game at this table is under way"

    @property
    def game_in_play(self) -> AnyGame:
        return self.link.game

    @property
    def wants_attention(self) -> bool:
        return self.link.is_our_turn

    def own_handlers(self) -> OwnHandlers:
        return {
            Action.UNDO: self._undo,
            Action.REDO: self._step_towards_live,
            Action.NEXT: self._step_towards_live,
            Action.LAST: self.link.return_to_game,
            Action.DRAW: self._draw,
            Action.RESIGN: self._resign,
            Action.REMATCH: lambda: offers.rematch(self.link, self.context.frontend),
        }

    def refusal_of(self, action: Action) -> str:
        if action in actions.COACH_ACTIONS:
            return "The coach is off until the game ends."
        if action is Action.PAUSE:
            return _NO_PAUSE if self.game.clock else "This game has no clock."
        return "Not while the game at this table is under way."

    def objection_to_moving(self) -> str:
        if self.link.side is None:
            return wording.WATCHING
        if refusal := self.link.game.state.refusal():
            return refusal.reason
        if self.link.is_looking_back:
            return "You are looking back. Go to the last move first."
        return "" if self.link.is_our_turn else "It is not your turn."

    @property
    def takes_premove(self) -> bool:
        link = self.link
        is_under_way = not (link.game.state.refusal() or link.is_looking_back or link.table.fault)
        return is_under_way and link.side is link.game.board.turn.other

    def play(self, move: str) -> None:
        position = self.game.history.current
        (played,) = (line := self._read(self.link.game, move)).moves
        self.link.write(EventType.MOVE, f"{position.ply} {played.code}")
        if child_by(position, played.move):  # Then the table has taken it.
            line.graft(self.game, position)
        report_mismatch(self.link.game, self.messages, self.context.folder)

    def run(self) -> None:
        super().run()
        self.context.timekeeper.watch(self.link.game)

    def successor(self) -> Mode | None:
        return None if self.link.is_under_way else FinishedTableMode(self.link, self.presentation)

    def leaving_question(self) -> str:
        link = self.link
        if link.side is None or not (link.table.has_guest and link.game.clock):
            return ""  # An untimed table stands for as long as its players like.
        return (
            f"Leave the game at table {link.table.name}? The clock runs on. Join brings you back."
        )

    def view(self) -> ModeView:
        link, is_seated = self.link, self.link.side is not None
        likely_actions = _SEATED if is_seated else self._likely_actions(Action.REDO, Action.OPEN)
        is_waiting = is_seated and not (link.is_our_turn or link.table.fault)
        view = super().view()._replace(likely_actions=likely_actions, awaits_remote_move=is_waiting)
        return view.with_cursor(is_usable=is_seated and not self.game.state.refusal())

    def _step_towards_live(self) -> None:
        if self.link.is_looking_back:  # Moves that were taken back may lie beyond the live one.
            self.game.history.forward()

    def _undo(self) -> None:
        if self.link.side is None:
            self.game.history.back()
        else:
            self._offer(Offer.TAKE_BACK, "Ask to take back your last move?")

    def _draw(self) -> None:
        game, side = self.link.game, self.link.seated_side()
        if game.may_claim_draw(side):
            self._confirm(
                sentences.claim_question(game), offers.writing(self.link, EventType.CLAIM)
            )
        else:
            self._offer(Offer.DRAW, f"Offer {sentences.name_of(game, side.other)} a draw?")

    def _resign(self) -> None:
        game, side = self.link.game, self.link.seated_side()
        if not self.link.table.has_guest:
            self._confirm("Nobody has joined. Close the table?", self.link.withdraw)
            return
        resign = partial(self.link.write, EventType.RESIGN)
        self._confirm(sentences.resign_question(game, side), resign)

    def _offer(self, offer: Offer, question: str) -> None:
        if not offers.ask_for_answer(self.link, offer, self.context.frontend):
            self._confirm(question, offers.writing(self.link, EventType.OFFER, offer))

    def _confirm(self, question: str, on_yes: Callable[[], None]) -> None:
        self.context.frontend.ask(Confirm(question, on_yes))


class FinishedTableMode(SeatedMode, StudyMode):
    """A table whose game has ended. It is studied like any record, until a rematch is agreed."""

    allowed = StudyMode.allowed | {Action.SAY}

    def own_handlers(self) -> OwnHandlers:
        rematch = {Action.REMATCH: lambda: offers.rematch(self.link, self.context.frontend)}
        return {**super().own_handlers(), **rematch}

    def successor(self) -> Mode | None:
        return TableMode(self.link) if self.link.is_under_way else None

    def view(self) -> ModeView:
        way_on = Action.PLAY if self.link.side is None else Action.REMATCH
        return super().view()._replace(likely_actions=self._likely_actions(way_on, Action.OPEN))
