"""The actions that mean something else at a table, where the other side has a say."""

from collections.abc import Callable

from engines.tables.log import Deed
from engines.tables.referee import Offer
from tui.control import words
from tui.control.actions import RefusedError
from tui.control.commands.group import CommandGroup, require
from tui.control.controller import Controller
from tui.control.tables import talk
from tui.control.tables.sitting import Sitting

_COACH = ("tip", "threat", "analyse", "review", "mistake", "retry")
_LOCAL = ("play", "level", "promote", "delete")


class TableCommands(CommandGroup):
    def __init__(self, controller: Controller, sitting: Sitting) -> None:
        super().__init__(controller)
        self._sitting = sitting

    def take(self, word: str) -> bool:
        """Do an action, or refuse it. Says no for one that is done as in any other game."""
        if word == "rematch":
            self._rematch()
            return True
        if not self._sitting.is_under_way:
            return False
        require(word not in _COACH, "The coach is off until the game ends.")
        require(word not in _LOCAL, "Not while the game at this table is under way.")
        own: dict[str, Callable[[], object]] = {
            "undo": self._undo,
            "redo": self._next,
            "next": self._next,
            "last": self._last,
            "draw": self._draw,
            "resign": self._resign,
        }
        own.get(word, lambda: None)()
        return word in own

    def _next(self) -> None:
        """Moves that were taken back may lie beyond the position in play."""
        if self._sitting.is_looking_back:
            self._game.history.forward()

    def _last(self) -> None:
        assert self._sitting.live
        self._game.history.go_to(self._sitting.live)

    def _undo(self) -> None:
        if self._sitting.side is None:
            self._game.history.back()
        elif not self._answers(Offer.TAKE_BACK, "You have no move to take back."):
            self._frontend.confirm("Ask to take back your last move?", self._offer(Offer.TAKE_BACK))

    def _draw(self) -> None:
        game, side = self._sitting.game, self._sitting.side
        if side is not None and game.may_claim_draw(side):
            self._frontend.confirm(words.claim_question(game), self._saying(Deed.CLAIM))
        elif not self._answers(Offer.DRAW, "The game has not begun.") and side is not None:
            question = f"Offer {words.name_of(game, side.other)} a draw?"
            self._frontend.confirm(question, self._offer(Offer.DRAW))

    def _resign(self) -> None:
        game, side = self._sitting.game, self._sitting.side
        if side is None:
            raise RefusedError(talk.WATCHING)
        require(not game.refusal, "The game has not begun.")
        self._frontend.confirm(words.resign_question(game, side), self._saying(Deed.RESIGN))

    def _rematch(self) -> None:
        if not self._answers(Offer.REMATCH, "Finish this game first."):
            self._offer(Offer.REMATCH)()

    def _answers(self, offer: Offer, why_not: str) -> bool:
        """Ask for an answer to the other side's offer, or else check that we may make one."""
        role, referee = self._sitting.table.role, self._sitting.table.referee
        if role is None:
            raise RefusedError(talk.WATCHING)
        require(referee.offers.get(offer) is not role, "There is no answer yet.")
        if offer not in referee.offers:
            require(referee.may_offer(offer, role), why_not)
            return False
        question = f"{talk.proposal(self._sitting, offer, role.other)} Do you accept?"
        self._frontend.confirm(
            question, self._saying(Deed.ACCEPT, offer), self._saying(Deed.DECLINE, offer)
        )
        return True

    def _offer(self, offer: Offer) -> Callable[[], None]:
        return self._saying(Deed.OFFER, offer)

    def _saying(self, deed: Deed, what: str = "") -> Callable[[], None]:
        """A yes holds for the position that it was asked in. Only resigning holds for any."""
        asked_at = self._sitting.live

        def say() -> None:
            is_current = self._sitting.live is asked_at or deed is Deed.RESIGN
            require(is_current, "The game has moved on since you were asked.")
            self._sitting.say(deed, what)

        return say
