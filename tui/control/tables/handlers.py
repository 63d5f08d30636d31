"""Hosting a table, joining one, watching one, and talking there."""

from contextlib import closing, suppress
from functools import partial

from engines.core.game import AnyGame
from engines.formats.errors import StorageError
from engines.tables.lobby import reason_to_join, reason_to_watch
from engines.tables.table import Table
from engines.tables.talk import sayable
from tui.control.actions import require
from tui.control.new_game.arguments import (
    choices_in,
    game_for,
    game_named_in,
    start_in,
)
from tui.control.new_game.game_setup import Seat
from tui.control.prompts import Answer, Confirm, Page
from tui.control.tab.tab import Tab
from tui.control.tables import wording
from tui.control.tables.link import TableLink
from tui.control.tables.lobby import lobby_of
from tui.control.tables.mode import TableMode, link_of
from tui.control.workspace import Workspace


def host(workspace: Workspace, how: str) -> None:
    """Open a table for a game that differs from the last as `how` says."""
    start_or_host(workspace, game_asked_for(workspace, how))


def game_asked_for(workspace: Workspace, how: str) -> AnyGame:
    """Return the game that the words after `host` describe, without opening its table."""
    last = workspace.tabs[game_named_in(how) or workspace.game.name].game
    choices, unknown = choices_in(how)
    if "guest" not in choices:
        choices["guest"], _, unknown = unknown.partition(" ")
    size, position = start_in(last, choices, unknown, "a name, first, second, 5+3, a size")
    require(
        not choices.keys() & {"record", "random"},
        "A record and a random start are not for a table. Type new for those.",
    )
    is_for_a_person = choices.get("kind", "human") == "human" and "level" not in choices
    require(is_for_a_person, "A table is for another login. Type new for other opponents.")
    seats = Seat(), Seat(name=choices["guest"], is_remote=True)
    return game_for(last, seats, choices, size, position)


def start_or_host(workspace: Workspace, game: AnyGame) -> None:
    """Begin a new game: at a table if it has a seat to fill, and else on its own."""

    def open_table() -> None:
        old = link_of(workspace.tabs[game.name])
        attend(workspace, lobby_of(workspace).host(game, old.table if old else None))

    if all(player.is_seated for player in game.players):
        workspace.start(game)
    else:
        workspace.confirm_replace(game.name, open_table)


def join(workspace: Workspace, name: str) -> None:
    """Take a seat at the named table, or at the only one that has a seat for this user."""
    here = link_of(workspace.tab)
    if not name and here and here.side is None and len(here.table.own_roles) == 1:
        here.claim_seat()
        return
    table = lobby_of(workspace).to_join(name)
    if _is_seated_at(workspace, table):
        workspace.switch_to(table.terms.game)
    else:
        workspace.confirm_replace(table.terms.game, lambda: arrive(workspace, table, table.sit()))


def watch(workspace: Workspace, name: str) -> None:
    table = lobby_of(workspace).to_watch(name)
    require(not _is_seated_at(workspace, table), "You are playing at that table.")
    workspace.confirm_replace(table.terms.game, partial(attend, workspace, table))


def say(workspace: Workspace, text: str) -> None:
    """Speak at the table in view or, with no text, show all that has been said there."""
    link = link_of(workspace.tab)
    assert link
    if text:
        link.say(text)
    else:
        require(link.table.talk, "Nothing has been said. Write it like this: say good luck")
        workspace.ask(Page("Talk", wording.all_talk(link.table), opens_at_end=True))


def intention_of_saying(workspace: Workspace, text: str) -> str:
    """Return what `say` would do with a text, or raise as it would."""
    link = link_of(workspace.tab)
    assert link
    link.seated_side()
    sayable(text)
    return "aloud, so watchers see it too"


def attend(workspace: Workspace, table: Table) -> TableLink:
    """Bring a table into view on its game's tab, from whichever seat it has been given."""
    workspace.switch_to(table.terms.game)
    return seat_at(workspace, workspace.tab, table)


def arrive(workspace: Workspace, table: Table, is_seated: bool) -> None:
    """Attend a table. If another terminal of this user's holds the seat, offer to take it."""
    link = attend(workspace, table)
    if not is_seated:
        question = f"You are at table {table.name} in another terminal. Play on in this one?"
        workspace.ask(Confirm(question, link.claim_seat))


def invitations(workspace: Workspace) -> dict[str, Answer]:
    """Return a line about each table that could be joined or watched, with the way to do so."""
    found: dict[str, Answer] = {}
    with suppress(StorageError):  # Asking for a table says what is wrong with the folder.
        for table in lobby_of(workspace).tables():
            with closing(table):
                if _is_seated_at(workspace, table):
                    continue
                if reason_to_join(table):
                    found[f"Join  {wording.listing(table)}"] = partial(join, workspace, table.name)
                elif reason_to_watch(table):
                    found[f"Watch {wording.listing(table)}"] = partial(watch, workspace, table.name)
    return dict(sorted(found.items()))


def seat_at(workspace: Workspace, tab: Tab, table: Table) -> TableLink:
    """Put a table on a tab, in place of whatever is going on there."""
    lobby = lobby_of(workspace)
    tab.end_modes()
    tab.begin_in(TableMode(link := TableLink(table, lobby, tab)))
    tab.settle()
    return link


def check_user(workspace: Workspace, name: str) -> None:
    """Raise `SetupError` for a name that no seat can be kept for."""
    lobby_of(workspace).user_named(name)


def _is_seated_at(workspace: Workspace, table: Table) -> bool:
    link = link_of(workspace.tabs[table.terms.game])
    return bool(link and link.table.id == table.id and link.side is not None)
