"""A tab's place at a table. The tab's game is an ordinary one, kept in step with the table's."""

from contextlib import suppress
from typing import Any

from engines.board import MoveError, Side
from engines.game import AnyGame
from engines.history import Command, MoveCommand
from engines.players import HumanPlayer
from engines.storage.errors import StorageError
from engines.storage.tags import TABLE
from engines.tables.log import Deed, Entry, Role
from engines.tables.mirror import mirror
from engines.tables.table import Table
from tui.control import words
from tui.control.actions import HowTo, RefusedError
from tui.control.controller import Controller
from tui.control.lineup import dated
from tui.control.tables import talk
from tui.control.tables.lookout import Lookout


class Sitting:
    def __init__(self, controller: Controller, table: Table) -> None:
        self.table = table
        self.live: Command[Any] | None = None  # The position in play, in the tab's game.
        self.away: list[Side] = []
        self._controller = controller
        self._tab = controller.tabs[table.terms.game]
        self._tab.leave_table(for_good=True)
        self._tab.sitting = self
        self._mirrored: object = None
        self._shown: object = None
        table.refresh()
        self._event: Entry | None = table.referee.last_event
        self._role = table.role
        self._catch_up()
        self._lookout = Lookout(table, controller.time_source, self.look)

    @property
    def game(self) -> AnyGame:
        """The table's own, which holds the true clocks."""
        return self.table.referee.game

    @property
    def is_under_way(self) -> bool:
        return not self.game.outcome

    @property
    def side(self) -> Side | None:
        """None for a watcher."""
        return None if self.table.role is None else self.table.referee.side_of(self.table.role)

    @property
    def is_our_turn(self) -> bool:
        return self.side is self.game.board.turn and not self.game.refusal

    @property
    def is_looking_back(self) -> bool:
        return self.is_under_way and self._tab.game.history.current is not self.live

    def standing(self, how_to: HowTo) -> str:
        return talk.standing(self, how_to)

    def objection_to_moving(self) -> str:
        if self.side is None:
            return talk.WATCHING
        if refusal := self.game.refusal:
            return refusal.reason
        if self.is_looking_back:
            return "You are looking back. Go to the last move first."
        return "" if self.is_our_turn else talk.NOT_YOUR_TURN

    def move(self, text: str) -> None:
        position = self.game.history.current
        try:
            code = position.board.code(position.board.parse(text))
        except MoveError as error:
            raise RefusedError(str(error)) from None
        self.say(Deed.MOVE, f"{position.ply} {code}")
        self._controller.report(self.game.audit())

    def say(self, deed: Deed, what: str = "") -> None:
        """It is said about what was on the screen, so nothing newer is read first."""
        if self.table.role is None:
            raise RefusedError(talk.WATCHING)
        self.table.say(deed, what)
        self._catch_up()

    def claim_seat(self) -> None:
        """Take this user's seat, even from another terminal."""
        self.table.take_back_seat(insists=True)
        self._catch_up()

    def look(self) -> None:
        self.table.refresh()
        game = self.game
        is_flag_down = game.clock and game.clock.is_running and not game.time_left(game.board.turn)
        if is_flag_down and self.table.role is not None:
            with suppress(StorageError):  # The other side will say so, or we at the next look.
                self.table.say(Deed.FLAG)
        if self._catch_up():
            self._controller.changed()

    def close(self, *, for_good: bool) -> None:
        self._lookout.close()
        if for_good and self.table.role is Role.HOST:
            self.table.withdraw()
        self.table.close()

    def _catch_up(self) -> bool:
        """Says whether there is anything new to show."""
        table, referee, tab = self.table, self.table.referee, self._tab
        roles = (log.role for log in table.logs if not table.is_there(log.role))
        self.away = list(map(referee.side_of, roles))
        position = (self.game.history.current, table.role)
        shown = (position, referee.last_event, self.away, table.trouble)
        if shown == self._shown:
            return False
        if referee.last_event != self._event and (event := referee.last_event):
            tab.notice, tab.refusal = talk.news(self, event), ""
        if tab.game.has_empty_seat != self.game.has_empty_seat and self.live:
            tab.notice = tab.refusal = ""
        if self._role is not None and table.role is None:
            tab.notice = "You have sat down in another terminal. This one is watching."
        if self._is_cause_to_ring():
            self._controller.frontend.ring()
        if position != self._mirrored:
            self._mirror()
        self._shown, self._mirrored = shown, position
        self._event, self._role = referee.last_event, table.role
        return True

    def _is_cause_to_ring(self) -> bool:
        event, role = self.table.referee.last_event, self.table.role
        if role is None or self.live is None:
            return False
        if self._tab.game.has_empty_seat:
            return not self.game.has_empty_seat
        if event is None or event == self._event or event.role is role:
            return False
        return event.deed is not Deed.MOVE or self.is_our_turn or not self.is_under_way

    def _mirror(self) -> None:
        tab, played, table = self._tab, self.game, self.table
        if is_fresh := tab.game.tags.get(TABLE) != tag_of(table):
            fresh = dated(table.terms.set_up(*played.players))
            fresh.tags[TABLE], fresh.earlier_points = tag_of(table), played.earlier_points
            fresh.players = played.players
            tab.replace(fresh)
            self.live = None
        game, players = tab.game, tab.game.players
        for side, player in zip(Side, played.players, strict=True):
            game.seat(side, HumanPlayer(player.name) if side is self.side else player)
        is_following = self.live in (None, game.history.current) or not self.is_under_way
        self.live, is_edited = mirror(played, game)
        if is_following:
            game.history.go_to(self.live)
        elif isinstance(self.live, MoveCommand) and not tab.notice:
            tab.notice = f"Meanwhile, {words.told(game, self.live)}"
        tab.is_paused = False
        # Once it is over, trying a move must not undo the result.
        was_over, game.is_record = game.is_record, not self.is_under_way
        tab.persist(was_edited=is_edited or players != game.players or was_over != game.is_record)
        is_saved = was_over or (
            is_fresh and self._controller.folder.recall().get("saved") == tag_of(table)
        )
        if game.is_record and not is_saved and self.side is not None:
            self._save()

    def _save(self) -> None:
        tab = self._tab
        try:
            path = tab.save_unasked()
        except StorageError as error:
            tab.notice = f"The game could not be saved. {error}"
        else:
            tab.notice = f"Saved as {path.name}."
            self._controller.folder.remember(saved=tag_of(self.table))


def tag_of(table: Table) -> str:
    return f"{table.name} {table.id} {table.referee.round}"
