"""Getting to a table. Its modules are imported only then, so that the app starts sooner."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engines.game import AnyGame
from tui.control import lineup
from tui.control.commands.group import CommandGroup, require

if TYPE_CHECKING:
    from engines.tables.lobby import Lobby


class LobbyCommands(CommandGroup):
    def host(self, how: str) -> None:
        self.start(lineup.like(self._game, self._controller.level, how, is_hosted=True))

    def start(self, game: AnyGame) -> None:
        """Begin a new game: at a table, if it has a seat to fill."""
        if game.has_empty_seat:
            from tui.control import sitting

            sitting.attend(self._controller, self._lobby().host(game))
        else:
            self._controller.install(game)

    def join(self, name: str) -> None:
        from tui.control import sitting

        here = self._controller.tab.sitting
        if not name and here and here.side is None and here.table.own_roles:
            name = here.table.name
        table = self._lobby().to_join(name)
        there = self._controller.tabs[table.terms.game].sitting
        if there and there.table.id == table.id and there.side is not None:
            table.close()
            return self._controller.switch_to(table.terms.game)
        return sitting.join(self._controller, table, is_seated=table.sit())

    def watch(self, name: str) -> None:
        from tui.control import sitting

        table = self._lobby().to_watch(name)
        there = self._controller.tabs[table.terms.game].sitting
        is_playing = there and there.table.id == table.id and there.side is not None
        require(not is_playing, "You are playing at that table.")
        sitting.attend(self._controller, table)

    def _lobby(self) -> Lobby:
        from engines.tables.lobby import Lobby

        return Lobby(self._controller.time_source.time_of_day)
