"""How a table comes to be on a tab, or to be left behind."""

from contextlib import closing, suppress

from engines.game import AnyGame
from engines.storage.errors import StorageError
from engines.storage.tags import TABLE
from engines.tables.lobby import Lobby
from engines.tables.log import Role
from engines.tables.table import Table
from tui.control.controller import Controller
from tui.control.tab import Tab
from tui.control.tables.sitting import Sitting, tag_of


def attend(controller: Controller, table: Table) -> Sitting:
    """Show a table on its game's tab, from whichever seat it has been given."""
    controller.switch_to(table.terms.game)
    return Sitting(controller, table)


def join(controller: Controller, table: Table, *, is_seated: bool) -> None:
    sitting = attend(controller, table)
    if not is_seated:
        question = f"You are at table {table.name} in another terminal. Play on in this one?"
        controller.frontend.confirm(question, sitting.claim_seat)


def resume(controller: Controller, tab: Tab) -> None:
    """Go back to the table that a resumed game came from, if there is more to do there."""
    game = tab.game
    try:
        table = _table_of(controller, game)
        has_moved_on = game.tags[TABLE] != tag_of(table) or table.referee.offers
        if game.is_record and not (has_moved_on or any(map(table.is_there, Role))):
            return table.close()
        table.take_back_seat()
    except StorageError as error:
        del game.tags[TABLE]
        tab.persist(was_edited=True)
        if not game.is_record:
            tab.notice = f"This is only your copy of a table's game. {error}"
    else:
        Sitting(controller, table)
    return None


def abandon(controller: Controller, tab: Tab, game: AnyGame) -> None:
    """The command line has put another game in the place of one from a table."""
    with suppress(StorageError), closing(_table_of(controller, game)) as table:
        empty = [role for role in table.own_roles if not table.is_there(role)]
        is_back = tab.sitting and tab.sitting.table.id == table.id
        if empty and not table.has_guest:
            table.withdraw()
        elif empty and not (is_back or table.referee.game.outcome):
            tab.notice = f"Your game at table {table.name} goes on. Join brings you back."


def _table_of(controller: Controller, game: AnyGame) -> Table:
    tag = game.tags[TABLE]
    table = Lobby(controller.time_source.time_of_day).table(tag.partition(" ")[0])
    if table.id not in tag or table.terms.game != game.name:
        table.close()
        raise StorageError("The table has closed.")
    table.refresh()
    return table
