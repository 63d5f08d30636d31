"""Replaying a table's entries through the rules. What they do not allow has no effect."""

import math
from collections.abc import Callable
from enum import StrEnum
from typing import Any

from engines.core.board import Side
from engines.core.game import AnyGame
from engines.core.results import InvalidMove
from engines.core.text import quoted
from engines.core.tree import GameNode, MoveNode
from engines.tables.log import EventType, LogEntry, Role


class Offer(StrEnum):
    """Something that needs the other side's consent."""

    DRAW = "draw"
    TAKE_BACK = "take-back"
    REMATCH = "rematch"


class Referee:
    """Holds a table's game, and applies each entry to it."""

    def __init__(self, game: AnyGame, host_side: Side, now: Callable[[], float]) -> None:
        self.game = game  # Its current position is always the one being played.
        self.round = 1
        self.offers: dict[Offer, Role] = {}  # Those that await an answer, and who made each.
        self.complaint = ""  # About a move that did not count, in this position.
        self.last_event: LogEntry | None = None  # The last entry that counted.
        self.deadline = math.inf  # The time of day at which the side to move runs out of time.
        self._host_side = host_side
        self._now = now
        self._entry: LogEntry | None = None  # While it is being judged, the clock reads its time.

    def side_of(self, role: Role) -> Side:
        return Side((self._host_side + role + self.round - 1) % 2)

    def waits_for(self, role: Role) -> bool:
        """Whether the game is under way, and a seat has a move to make or an offer to answer."""
        is_asked = role.other in self.offers.values()
        is_to_move = self.side_of(role) is self.game.board.turn
        return not self.game.state.refusal() and (is_to_move or is_asked)

    def may_offer(self, offer: Offer, role: Role) -> bool:
        if offer is Offer.REMATCH:
            return bool(self.game.outcome)
        return not self.game.state.refusal() and (
            offer is Offer.DRAW or bool(self._before_last_move(role))
        )

    def hear(self, entry: LogEntry) -> None:
        """Apply an entry to the game, if the rules allow it."""
        self._entry, position = entry, self.game.history.current
        # Only these two look at the clock. Else a line dated tomorrow would run it down.
        is_timed = entry.event_type is EventType.FLAG or (
            entry.event_type is EventType.MOVE and self.side_of(entry.role) is position.board.turn
        )
        if (is_timed and self.game.check_clock()) or self._counts(entry):
            self.last_event = entry
        if self.game.history.current is not position:
            self.complaint = ""
            self._restart_clock(entry.at)
            self._lapse_offers(entry.role)
        self._entry = None

    def _counts(self, entry: LogEntry) -> bool:
        """Apply an event. Returns whether it had any effect."""
        game, side = self.game, self.side_of(entry.role)
        match entry.event_type:
            case EventType.MOVE if not game.outcome:
                self.complaint = self._move(side, *entry.what.partition(" ")[::2])
                return not self.complaint
            case EventType.RESIGN:
                return not isinstance(game.resign(side), InvalidMove)
            case EventType.CLAIM:
                return game.may_claim_draw(side) and not isinstance(game.claim_draw(), InvalidMove)
            case EventType.OFFER | EventType.ACCEPT | EventType.DECLINE if entry.what in set(Offer):
                return self._bargain(entry.event_type, Offer(entry.what), entry.role)
        return False

    def _move(self, side: Side, ply: str, code: str) -> str:
        """Try a move. Returns why it does not count, or "" if it does."""
        game = self.game
        if ply != str(game.history.current.ply):
            reason = "It is for another position."
        elif side is not game.board.turn:
            reason = "It is out of turn."
        elif isinstance(result := game.attempt(code), InvalidMove):
            reason = result.reason
        else:
            return ""
        return f"The move {quoted(code, 12)} by {game.players[side].name} did not count. {reason}"

    def _bargain(self, event_type: EventType, offer: Offer, role: Role) -> bool:
        """Make, accept or decline an offer. Returns whether that had any effect."""
        if self.offers.get(offer) is not role.other:
            is_made = event_type is EventType.OFFER and self.may_offer(offer, role)
            if is_made:
                self.offers[offer] = role
            return is_made
        if event_type is EventType.OFFER and offer is Offer.TAKE_BACK:
            return False  # Two that crossed are about different moves. Other offers are agreed.
        del self.offers[offer]
        if event_type is EventType.DECLINE:
            pass
        elif offer is Offer.DRAW:
            self.game.agree_draw()
        elif offer is Offer.REMATCH:
            self.game, self.round = self.game.rematch(), self.round + 1
        elif target := self._before_last_move(role.other):
            self.game.history.go_to(target)
        return True

    def _before_last_move(self, role: Role) -> GameNode[Any] | None:
        side, line = self.side_of(role), self.game.history.current.ancestors()
        moves = (step for step in line if isinstance(step, MoveNode) and not step.is_pass)
        return next((move.parent for move in moves if move.side is side), None)

    def _lapse_offers(self, actor: Role) -> None:
        """Withdraw the offers after a move, except for a draw that the mover has just offered."""
        stands = self.offers.get(Offer.DRAW) is actor and not self.game.outcome
        self.offers = {Offer.DRAW: actor} if stands else {}

    def _restart_clock(self, now: float) -> None:
        history, clock = self.game.history, self.game.clock
        self.deadline = math.inf
        if clock:
            clock.now = lambda: self._entry.at if self._entry else self._now()
            clock.set_spent(history.current, 0)
            if history.current.parent and not self.game.outcome:
                self.deadline = now + clock.left(history.current, self.game.board.turn)
                clock.start(history.current)
