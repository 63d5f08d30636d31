"""What goes on at a table, in words."""

import time

from engines.catalog import GAMES
from engines.core.board import Side
from engines.core.clock import TimeControl
from engines.tables.log import EventType, LogEntry, Role
from engines.tables.referee import Offer
from engines.tables.table import Table
from tui.control.actions import Action
from tui.control.view import sentences
from tui.control.view.state import Reminder

WATCHING = "You are only watching."
# The action that makes each offer, and answers it.
_ACTIONS = {Offer.DRAW: Action.DRAW, Offer.TAKE_BACK: Action.UNDO, Offer.REMATCH: Action.REMATCH}
_VERBS = {Offer.DRAW: "offers", Offer.TAKE_BACK: "asks for", Offer.REMATCH: "offers"}


def listing(table: Table) -> str:
    """Return a line such as "ann: Chess 5+3, ann - ben"."""
    game = _game(table)
    if table.has_guest:
        return f"{table.name}: {game}, {' - '.join(log.user for log in table.logs)}"
    kept = table.awaited and f" for {table.awaited}"
    state = f"is waiting{kept}" if table.is_there(Role.HOST) else "is away"
    return f"{table.name}: {game}, {table.logs[Role.HOST].user} {state}"


def invitation(table: Table) -> str:
    """Return a sentence such as "ann invites you to Chess 5+3."."""
    how = "invites you to" if table.awaited else "is waiting to play"
    return f"{table.logs[Role.HOST].title} {how} {_game(table)}."


def proposal(table: Table, offer: Offer, role: Role) -> str:
    """Return a sentence such as "ann offers a draw."."""
    return f"{_name(table, role)} {_VERBS[offer]} a {offer}."


def news(table: Table, event: LogEntry) -> str:
    """Return what the board does not show of an event, which is often nothing."""
    if event.event_type is EventType.ACCEPT and event.what == Offer.REMATCH:
        return "The rematch is on."  # A side's name would now mean the other player.
    verb = {EventType.ACCEPT: "accepted", EventType.DECLINE: "declined"}.get(event.event_type)
    who = "You" if event.role is table.role else _name(table, event.role)
    return f"{who} {verb} the {event.what}." if verb else ""


def all_talk(table: Table) -> str:
    """Return all that has been said, a line each, with its time."""
    return "\n".join(
        f"{time.strftime('%d %b %H:%M', time.localtime(at))} {table.logs[role].user}: {text}"
        for role, _, at, text in table.talk
    )


def reminders(table: Table, away: list[Side], *, is_looking_back: bool) -> tuple[Reminder, ...]:
    """Return all that holds at a table for now: faults, open offers, and who is missing."""
    if not table.has_guest and table.logs[Role.HOST].file.is_lost:
        return (Reminder("The table has closed."),)
    found = [Reminder(table.trouble)] if table.trouble else []
    for offer, role in table.referee.offers.items():
        if role is table.role:
            found.append(Reminder(f"You have asked for a {offer}."))
        else:
            action = None if table.role is None else _ACTIONS[offer]
            found.append(Reminder(proposal(table, offer, role), action, "to answer"))
    found += [Reminder(f"{sentences.name_of(table.referee.game, side)} is away.") for side in away]
    if is_looking_back:
        found.append(Reminder("", Action.LAST, "to return to the game"))
    if table.role is None and len(table.own_roles) == 1:
        found.append(Reminder("You have a seat here.", Action.JOIN, "to take it"))
    if not (table.has_guest or table.trouble):
        kept_for, guest = table.terms.kept_for, table.awaited or "someone"
        is_among_guests = table.user.guest or (kept_for and kept_for.guest)  # They have no shell.
        how = "type: join" if is_among_guests else "run: parlour join"
        found.append(Reminder(f"Waiting for {guest} to {how} {table.name}"))
    return tuple(found)


def _game(table: Table) -> str:
    terms, game_type = table.terms, GAMES[table.terms.game]
    size = terms.size if terms.size != str(game_type.rules.standard_size) else ""
    clock = terms.clock and str(TimeControl.parse(terms.clock, unit=1))
    return " ".join(filter(None, (game_type.title, size, clock)))


def _name(table: Table, role: Role) -> str:
    return sentences.name_of(table.referee.game, table.referee.side_of(role))
