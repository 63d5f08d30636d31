"""What goes on at a table, in words."""

from __future__ import annotations

from contextlib import closing, suppress
from typing import TYPE_CHECKING

from engines.catalog import GAMES
from engines.clock import TimeControl
from engines.storage.errors import StorageError
from engines.tables.files import user_name
from engines.tables.lobby import Lobby, reason_to_join, reason_to_watch
from engines.tables.log import Deed, Entry, Role
from engines.tables.referee import Offer
from engines.tables.table import Table
from tui.control import words
from tui.control.actions import HowTo
from tui.control.controller import Controller

if TYPE_CHECKING:
    from tui.control.tables.sitting import Sitting

WATCHING = "You are only watching."
NOT_YOUR_TURN = "It is not your turn."
# The word that makes each offer, and answers it.
WORDS = {
    Offer.DRAW: "draw",
    Offer.TAKE_BACK: "undo",
    Offer.REMATCH: "rematch",
}
_VERBS = {Offer.DRAW: "offers", Offer.TAKE_BACK: "asks for", Offer.REMATCH: "offers"}


def invitations(controller: Controller) -> dict[str, str]:
    """The tables that could be joined or watched: the line to type, and what it leads to."""
    sittings = filter(None, (tab.sitting for tab in controller.tabs.values()))
    own = {sitting.table.id for sitting in sittings if sitting.side is not None}
    found = {}
    with suppress(StorageError):  # Asking for a table says what is wrong with the folder.
        for table in Lobby(controller.time_source.time_of_day).tables():
            with closing(table):
                word = (
                    "join" if reason_to_join(table) else "watch" if reason_to_watch(table) else ""
                )
                if word and table.id not in own:
                    found[f"{word} {table.name}"] = f"{word.capitalize():<5} {_listed(table)}"
    return dict(sorted(found.items()))


def _listed(table: Table) -> str:
    """Such as "ann: Chess 5+3, ann - ben"."""
    terms, kind = table.terms, GAMES[table.terms.game]
    size = terms.size if terms.size != str(kind.standard_size) else ""
    clock = terms.clock and str(TimeControl.parse(terms.clock, unit=1))
    game = " ".join(filter(None, (kind.title, size, clock)))
    if table.has_guest:
        return f"{table.name}: {game}, {' - '.join(log.user for log in table.logs)}"
    kept = "" if terms.kept_for is None else f" for {user_name(terms.kept_for)}"
    state = f"is waiting{kept}" if table.is_there(Role.HOST) else "is away"
    return f"{table.name}: {game}, {table.logs[Role.HOST].user} {state}"


def proposal(sitting: Sitting, offer: Offer, role: Role) -> str:
    return f"{_name(sitting, role)} {_VERBS[offer]} a {offer}."


def news(sitting: Sitting, event: Entry) -> str:
    """What the board does not show of an event."""
    if event.deed is Deed.ACCEPT and event.what == Offer.REMATCH:
        return "The rematch is on."  # A side's name would now mean the other player.
    verb = {Deed.ACCEPT: "accepted", Deed.DECLINE: "declined"}.get(event.deed)
    who = "You" if event.role is sitting.table.role else _name(sitting, event.role)
    return f"{who} {verb} the {event.what}." if verb else ""


def standing(sitting: Sitting, how_to: HowTo) -> str:
    """All that holds for now."""
    table = sitting.table
    if not table.has_guest and table.logs[Role.HOST].file.is_lost:
        return "The table has closed."
    parts = [table.trouble]
    for offer, role in table.referee.offers.items():
        if role is table.role:
            parts.append(f"You have asked for a {offer}.")
        else:
            answer = "" if table.role is None else f" {how_to(WORDS[offer])} to answer."
            parts.append(proposal(sitting, offer, role) + answer)
    parts += [f"{words.name_of(sitting.game, side)} is away." for side in sitting.away]
    if sitting.is_looking_back:
        parts.append(f"{how_to('last')} to return to the game.")
    if table.role is None and len(table.own_roles) == 1:
        parts.append(f"You have a seat here. {how_to('join')} to take it.")
    if not (table.has_guest or table.trouble):
        kept_for = table.terms.kept_for
        guest = "someone" if kept_for is None else user_name(kept_for)
        parts.append(f"Waiting for {guest} to run: parlour join {table.name}")
    return " ".join(filter(None, parts))


def _name(sitting: Sitting, role: Role) -> str:
    return words.name_of(sitting.game, sitting.table.referee.side_of(role))
