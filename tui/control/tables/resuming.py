"""Going back to the table that a resumed game came from, or leaving it."""

from contextlib import closing, suppress

from engines.core.game import AnyGame
from engines.formats.errors import StorageError
from engines.tables.log import Role
from engines.tables.table import Table
from tui.control.tab.tab import Tab
from tui.control.tables.handlers import seat_at
from tui.control.tables.link import round_at
from tui.control.tables.lobby import lobby_of
from tui.control.workspace import Workspace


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
            tab.messages.tell(f"This is only your copy of a table's game. {error}")
    else:
        seat_at(workspace, tab, table)


def reopen(workspace: Workspace, tab: Tab) -> None:
    """Take a tab's seat again, since a log that it was reading has been written afresh."""
    with suppress(StorageError):
        table = _table_of(workspace, tab.game)
        table.take_back_seat(insists=True)
        seat_at(workspace, tab, table)


def abandon(workspace: Workspace, game: AnyGame) -> None:
    """Close a timed table that nobody has joined, once another game has taken its place."""
    with suppress(StorageError), closing(_table_of(workspace, game)) as table:
        if table.terms.clock and not table.is_there(Role.HOST):
            lobby_of(workspace).withdraw(table)


def _table_of(workspace: Workspace, game: AnyGame) -> Table:
    assert game.table
    table = lobby_of(workspace).table(game.table.table_name)
    if table.id != game.table.table_id or table.terms.game != game.name:
        table.close()
        raise StorageError("The table has closed.")
    table.refresh()
    return table
