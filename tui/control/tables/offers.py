"""Making and answering the offers of a draw, a take-back and a rematch.

An offer that arrives opens no question by itself, so that keys typed ahead cannot accept it.
"""

from collections.abc import Callable

from engines.tables.log import EventType
from engines.tables.referee import Offer
from tui.control.actions import RefusedError, require
from tui.control.frontend import Frontend
from tui.control.prompts import Confirm
from tui.control.tables import wording
from tui.control.tables.link import TableLink

_WHY_NOT = {
    Offer.DRAW: "The game has not begun.",
    Offer.TAKE_BACK: "You have no move to take back.",
    Offer.REMATCH: "Finish this game first.",
}


def rematch(link: TableLink, frontend: Frontend) -> None:
    """Answer the other side's offer of a rematch, or else offer one."""
    if not ask_for_answer(link, Offer.REMATCH, frontend):
        link.write(EventType.OFFER, Offer.REMATCH)


def ask_for_answer(link: TableLink, offer: Offer, frontend: Frontend) -> bool:
    """Put the other side's offer to the player. Returns False if the player may make it instead."""
    role, referee = link.table.role, link.table.referee
    if role is None:
        raise RefusedError(wording.WATCHING)
    require(referee.offers.get(offer) is not role, "There is no answer yet.")
    if offer not in referee.offers:
        require(referee.may_offer(offer, role), _WHY_NOT[offer])
        return False
    question = f"{wording.proposal(link.table, offer, role.other)} Do you accept?"
    accept, decline = (writing(link, each, offer) for each in (EventType.ACCEPT, EventType.DECLINE))
    frontend.ask(Confirm(question, accept, decline))
    return True


def writing(link: TableLink, event_type: EventType, what: str = "") -> Callable[[], None]:
    """Return an answer that logs an event, provided that the position is still the present one."""
    asked_at = link.live

    def write() -> None:
        require(link.live is asked_at, "The game has moved on since you were asked.")
        link.write(event_type, what)

    return write
