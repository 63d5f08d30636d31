"""Getting to a table, and back to one."""

from contextlib import closing, suppress
from functools import partial

from engines.core.game import AnyGame
from engines.formats.errors import StorageError
from engines.tables.lobby import Lobby, reason_to_join, reason_to_watch
from engines.tables.table import Table
from tui.control.actions import require
from tui.control.game_choices import game_named_in, parse_new_game
from tui.control.modes.table import TableMode
from tui.control.prompts import Answer, Confirm
from tui.control.tab import Tab
from tui.control.tables.link import TableLink, round_at
from tui.control.tables.talk import listing
from tui.control.workspace import Workspace


def host(workspace: Workspace, how: str) -> None:
    """Open a table for a game that differs from the last as `how` says."""
    start_or_host(workspace, game_asked_for(workspace, how))


def game_asked_for(workspace: Workspace, how: str) -> AnyGame:
    """Return the game that the words after `host` describe, without opening its table."""
    last = workspace.modes[game_named_in(how) or workspace.game.name].tab.game
    return parse_new_game(last, workspace.level, how, is_hosted=True)


def start_or_host(workspace: Workspace, game: AnyGame) -> None:
    """Begin a new game: at a table if it has a seat to fill, and else on its own."""

    def open_table() -> None:
        old = workspace.modes[game.name].table_link
        attend(workspace, lobby_of(workspace).host(game, old.table if old else None))

    if all(player.is_seated for player in game.players):
        workspace.start(game)
    else:
        workspace.confirm_replace(game.name, open_table)


def join(workspace: Workspace, name: str) -> None:
    """Take a seat at the named table, or at the only one that has a seat for this user."""
    here = workspace.mode.table_link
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


def attend(workspace: Workspace, table: Table) -> TableLink:
    """Bring a table into view on its game's tab, from whichever seat it has been given."""
    workspace.switch_to(table.terms.game)
    return _link(workspace, table)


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
                    found[f"Join  {listing(table)}"] = partial(join, workspace, table.name)
                elif reason_to_watch(table):
                    found[f"Watch {listing(table)}"] = partial(watch, workspace, table.name)
    return dict(sorted(found.items()))


def resume(workspace: Workspace, tab: Tab) -> None:
    """Go back to the table that a resumed game came from, if there is more to do there."""
    game = tab.game
    is_finished = game.outcome_at(game.history.end) is not None
    try:
        table = _table_of(workspace, game)
        has_moved_on = game.table != round_at(table) or table.referee.offers
        is_attended = any(table.is_there(log.role) for log in table.logs)
        if is_finished and not (has_moved_on or is_attended):
            table.close()
            return
        table.take_back_seat()
    except StorageError as error:
        game.table = None
        if not is_finished:
            tab.tell(f"This is only your copy of a table's game. {error}")
    else:
        _link(workspace, table)


def abandon(workspace: Workspace, game: AnyGame) -> None:
    """Tidy up after the command line has put another game in the place of one from a table."""
    mode = workspace.modes[game.name]
    with suppress(StorageError), closing(_table_of(workspace, game)) as table:
        empty = [role for role in table.own_roles if not table.is_there(role)]
        is_back = mode.table_link and mode.table_link.table.id == table.id
        if empty and not table.has_guest:
            table.withdraw()
        elif empty and not (is_back or table.referee.game.outcome):
            mode.tab.tell(f"Your game at table {table.name} goes on. Join brings you back.")


def _link(workspace: Workspace, table: Table) -> TableLink:
    old = workspace.modes[table.terms.game]
    old.close(for_good=True)
    link = TableLink(table, old.tab, workspace.context)
    workspace.enter(TableMode(link, workspace.context).successor())
    return link


def _table_of(workspace: Workspace, game: AnyGame) -> Table:
    assert game.table
    table = lobby_of(workspace).table(game.table.table_name)
    if table.id != game.table.table_id or table.terms.game != game.name:
        table.close()
        raise StorageError("The table has closed.")
    table.refresh()
    return table


def _is_seated_at(workspace: Workspace, table: Table) -> bool:
    link = workspace.modes[table.terms.game].table_link
    return bool(link and link.table.id == table.id and link.side is not None)


def lobby_of(workspace: Workspace) -> Lobby:
    profile = workspace.profile
    return Lobby(profile.tables, profile.user, workspace.context.time.time_of_day)
