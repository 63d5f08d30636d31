"""A tab's place at a table. The tab's game is an ordinary one, kept in step with the table's."""

from contextlib import suppress
from typing import Any

from engines.core.board import Side
from engines.core.game import AnyGame
from engines.core.players import HumanPlayer
from engines.core.scorecard import TableRound
from engines.core.tree import GameNode, MoveNode
from engines.formats.errors import StorageError
from engines.formats.gamefile import load
from engines.tables.log import EventType, LogEntry, Role
from engines.tables.mirror import mirror
from engines.tables.own_lobby import OwnLobby
from engines.tables.table import Table
from tui.control.actions import RefusedError
from tui.control.new_game.game_setup import dated
from tui.control.tab.tab import Tab
from tui.control.tables import wording
from tui.control.tables.conversation import Conversation
from tui.control.tables.folder_monitor import TableWatcher
from tui.control.view import sentences


class TableLink:
    """Writes this player's events to a table, and copies whatever happens there into a tab."""

    def __init__(self, table: Table, lobby: OwnLobby, tab: Tab) -> None:
        self.table = table
        self.tab = tab
        self.live: GameNode[Any] | None = None  # The position in play, in the tab's game.
        self.away: list[Side] = []
        self.talk = Conversation(table, lobby.heard_at(table))
        self._lobby, self._context = lobby, tab.context
        self._mirrored: object = None
        self._shown: object = None
        table.refresh()
        self._event: LogEntry | None = table.referee.last_event
        self._role = table.role
        self._catch_up()
        self._watcher = TableWatcher(table, tab.context.time, self._refresh)

    @property
    def game(self) -> AnyGame:
        """The table's own game, which holds the true clocks."""
        return self.table.referee.game

    @property
    def is_under_way(self) -> bool:
        return not self.game.outcome

    @property
    def is_being_played(self) -> bool:
        """Whether the game is under way, with both players there."""
        return self.is_under_way and self.table.has_guest and not self.away

    @property
    def side(self) -> Side | None:
        """The side that this player has, or None for a watcher."""
        return None if self.table.role is None else self.table.referee.side_of(self.table.role)

    @property
    def is_our_turn(self) -> bool:
        return self.side is self.game.board.turn and not self.game.state.refusal()

    @property
    def is_looking_back(self) -> bool:
        """Whether the tab shows another position than the one in play."""
        return self.is_under_way and self.tab.document.game.history.current is not self.live

    def seated_side(self) -> Side:
        """Return this player's side, or raise `RefusedError` for a watcher."""
        if self.side is None:
            raise RefusedError(wording.WATCHING)
        return self.side

    def return_to_game(self) -> None:
        """Show the position in play."""
        assert self.live
        self.tab.document.game.history.go_to(self.live)

    def write(self, event_type: EventType, what: str = "") -> None:
        """Log an event. It is about what was on the screen, so nothing newer is read first."""
        self.seated_side()
        self.table.write(event_type, what)
        self._catch_up()

    def say(self, text: str) -> None:
        self.seated_side()
        self.table.say(text)
        self._catch_up()

    def hear(self) -> None:
        """Note that the player has the table in view, and so is shown any new talk."""
        if self.talk.hear():
            self._lobby.note(self.table, self.talk.heard)

    def withdraw(self) -> None:
        """Close a table of ours, unless somebody has joined it."""
        self._lobby.withdraw(self.table)
        self._refresh()

    def claim_seat(self) -> None:
        """Take this user's seat, even from another terminal."""
        self.table.take_back_seat(insists=True)
        self._catch_up()

    def close(self, *, for_good: bool) -> None:
        """Leave the table. Leaving for good also closes a timed one that nobody has joined."""
        self._watcher.close()
        if for_good and self.table.role is Role.HOST and self.table.terms.clock:
            self._lobby.withdraw(self.table)
        self.table.close()

    def _refresh(self) -> None:
        self.table.refresh()
        game = self.game
        is_flag_down = game.clock and game.clock.is_running and not game.time_left(game.board.turn)
        if is_flag_down and self.table.role is not None:
            with suppress(StorageError):  # The other side will say so, or we at the next refresh.
                self.table.write(EventType.FLAG)
        if self._catch_up():
            self._context.changed()

    def _catch_up(self) -> bool:
        """Bring the tab up to date with the table. Returns whether there was anything new."""
        table, referee, tab = self.table, self.table.referee, self.tab
        roles = (log.role for log in table.logs if not table.is_there(log.role))
        self.away = list(map(referee.side_of, roles))
        position = (self.game.history.current, table.role)
        shown = (position, referee.last_event, self.away, table.trouble, table.talk)
        if shown == self._shown:
            return False
        has_guest_arrived = self.live and _is_waiting(tab.game) and not _is_waiting(self.game)
        if referee.last_event != self._event and (event := referee.last_event):
            tab.messages.clear()
            tab.messages.tell(wording.news(table, event))
        if has_guest_arrived:
            tab.messages.clear()
        if self._role is not None and table.role is None:
            tab.messages.tell("You have sat down in another terminal. This one is watching.")
        if table.role is not None and (has_guest_arrived or self._is_called_on()):
            self._context.frontend.ring()
        if position != self._mirrored:
            self._mirror()
        self._shown, self._mirrored = shown, position
        self._event, self._role = referee.last_event, table.role
        self._lobby.note(table, self.talk.heard)
        return True

    def _is_called_on(self) -> bool:
        """Whether the other side has just done something that this player must see or answer."""
        event = self.table.referee.last_event
        if not self.live or event is None or event == self._event or event.role is self.table.role:
            return False
        return event.event_type is not EventType.MOVE or self.is_our_turn or not self.is_under_way

    def _mirror(self) -> None:
        tab, played, this_round = self.tab, self.game, round_at(self.table)
        if is_new_round := tab.game.table != this_round:
            self._take_up(this_round)
            self.live = None
        game = tab.game
        for side, player in zip(Side, played.players, strict=True):
            game.seat(side, HumanPlayer(player.name) if side is self.side else player)
        is_following = self.live in (None, game.history.current) or not self.is_under_way
        self.live = mirror(played, game)
        if is_following:
            game.history.go_to(self.live)
        elif isinstance(self.live, MoveNode) and not tab.messages.notices:
            tab.messages.tell(f"Meanwhile, {sentences.played(game, self.live)}")
        # Once it is over, trying a move must not undo the result.
        was_over, game.is_record = game.is_record, not self.is_under_way
        is_saved = was_over or (
            is_new_round and self._context.folder.memory.recall().get("saved") == str(this_round)
        )
        if played.outcome and self.side is not None:
            tab.document.note_result(self.side, played.outcome)
            if not is_saved:
                self._save()

    def _take_up(self, this_round: TableRound) -> None:
        """Put the player's own copy of the game on the tab: the one they left, or a new one."""
        is_back = self.game.history.current.parent and self.side is not None
        for path in self._context.index().copies_from_table(self.table.id) if is_back else ():
            with suppress(StorageError):
                if (copy := load(path)).table == this_round:
                    self.tab.document.replace(copy, path)
                    return
        fresh = dated(self.table.terms.set_up(*self.game.players))
        fresh.table, fresh.earlier_points = this_round, self.game.earlier_points
        self.tab.document.replace(fresh)

    def _save(self) -> None:
        try:
            path = self.tab.document.save_unasked()
        except StorageError as error:
            self.tab.messages.tell(f"The game could not be saved. {error}")
        else:
            self.tab.messages.tell_aside(f"Saved as {path.name}.")
            self._context.folder.memory.remember(saved=str(round_at(self.table)))


def round_at(table: Table) -> TableRound:
    """Return what ties a saved game to a table, and to the game that is being played there."""
    return TableRound(table.name, table.id, table.referee.round)


def _is_waiting(game: AnyGame) -> bool:
    return not all(player.is_seated for player in game.players)
