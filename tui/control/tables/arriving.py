"""The ways in which a table comes to be on a tab."""

from engines.storage.errors import StorageError
from engines.storage.tags import TABLE
from engines.tables.lobby import Lobby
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
    tag = game.tags[TABLE]
    name = tag.partition(" ")[0]
    try:
        table = Lobby(controller.time_source.time_of_day).table(name)
        if table.id not in tag or table.terms.game != game.name:
            table.close()
            raise StorageError("It has closed.")
        table.refresh()
        if game.is_record and tag == tag_of(table) and not table.referee.offers:
            return table.close()
        table.take_back_seat()
    except StorageError as error:
        del game.tags[TABLE]
        tab.persist(was_edited=True)
        if not game.is_record:
            tab.notice = f"This is only your copy of the game at table {name[:40]}. {error}"
    else:
        Sitting(controller, table)
    return None
