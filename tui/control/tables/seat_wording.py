"""How a player's games at other tables stand, in words."""

from engines.catalog import GAMES
from engines.core.text import counted, duration
from engines.tables.seats import SeatRecord, SeatStatus
from engines.tables.table import MENDING
from tui.control.actions import Action
from tui.control.prompts import Row
from tui.control.view.state import Reminder

_MOST_NAMES = 3
_UNFINISHED: dict[str, str] = {
    SeatStatus.OUR_TURN: "your turn",
    SeatStatus.THEIR_TURN: "their turn",
    SeatStatus.UNJOINED: "not joined yet",
    SeatStatus.BROKEN: "a log is missing",
}


def row(seat: SeatRecord, now: float) -> Row:
    """Return a seat's row in the list of games: whose turn it is, and since when."""
    title = f"{GAMES[seat.game].title} against {seat.opponent or 'anyone'}"
    talk = f", {counted(seat.unheard, 'new line')}" if seat.unheard else ""
    detail, span = f"Table {seat.table_name}{talk}", duration(now - seat.since)
    if state := _UNFINISHED.get(seat.status):
        return Row(title, state, detail, f"for {span}")
    return Row(title, "ended", detail, f"{span} ago")


def reminder(seats: list[SeatRecord]) -> Reminder | None:
    """Return the most pressing news of some seats, such as "Your turn against ben."."""
    if due := [seat for seat in seats if seat.status == SeatStatus.OUR_TURN]:
        return _leading_to(due, "Your turn against {}.", "to play")
    if ended := [seat for seat in seats if seat.status == SeatStatus.ENDED]:
        return _leading_to(ended, "A game against {} has ended.", "to see it")
    if spoken := [seat for seat in seats if seat.unheard and seat.status != SeatStatus.BROKEN]:
        return _leading_to(spoken, "New talk from {}.", "to read it")
    return None


def giving_up(seat: SeatRecord) -> str:
    """Return the question about a table that cannot be played at for now."""
    return (
        f"Table {seat.table_name} has lost the log of {seat.opponent or 'its guest'}. {MENDING} "
        "Give the table up instead? Your copy of the game stays."
    )


def _leading_to(seats: list[SeatRecord], news: str, purpose: str) -> Reminder:
    *others, last = names = list(dict.fromkeys(seat.opponent for seat in seats))
    if names[_MOST_NAMES:]:
        others, last = names[: _MOST_NAMES - 1], f"{len(names) - _MOST_NAMES + 1} others"
    text = news.format(f"{', '.join(others)} and {last}" if others else last)
    if seats[1:]:
        return Reminder(text, Action.OPEN, "to choose a table")
    return Reminder(text, Action.JOIN, purpose, argument=seats[0].table_name)
