"""Getting to a table. Its modules are imported only then."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engines.game import AnyGame
from tui.control import lineup
from tui.control.commands.group import CommandGroup, require

if TYPE_CHECKING:
    from engines.tables.lobby import Lobby
    from engines.tables.table import Table


class LobbyCommands(CommandGroup):
    def host(self, how: str) -> None:
        self.start(lineup.like(self._game, self._controller.level, how, is_hosted=True))

    def start(self, game: AnyGame) -> None:
        """Begin a new game: at a table, if it has a seat to fill."""
        if not game.has_empty_seat:
            return self._controller.start(game)
        from tui.control.tables.arriving import attend

        def open_table() -> None:
            old = self._controller.tabs[game.name].sitting
            attend(self._controller, self._lobby().host(game, old.table if old else None))

        return self._controller.make_way(game.name, open_table)

    def join(self, name: str) -> None:
        from tui.control.tables.arriving import join

        controller, here = self._controller, self._controller.tab.sitting
        if not name and here and here.side is None and len(here.table.own_roles) == 1:
            return here.claim_seat()
        table = self._lobby().to_join(name)
        if self._is_seated_at(table):
            return controller.switch_to(table.terms.game)
        return controller.make_way(
            table.terms.game, lambda: join(controller, table, is_seated=table.sit())
        )

    def watch(self, name: str) -> None:
        from tui.control.tables.arriving import attend

        table = self._lobby().to_watch(name)
        require(not self._is_seated_at(table), "You are playing at that table.")
        self._controller.make_way(table.terms.game, lambda: attend(self._controller, table))

    def _is_seated_at(self, table: Table) -> bool:
        sitting = self._controller.tabs[table.terms.game].sitting
        return bool(sitting and sitting.table.id == table.id and sitting.side is not None)

    def _lobby(self) -> Lobby:
        from engines.tables.lobby import Lobby

        return Lobby(self._controller.time_source.time_of_day)
