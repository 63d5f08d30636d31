"""A player's presence at the tables, for as long as the app runs."""

from contextlib import suppress
from functools import partial

from engines.formats.errors import StorageError
from engines.tables.seats import SeatRecord, SeatStatus
from tui.control.actions import Action
from tui.control.prompts import Confirm, Way
from tui.control.tables import seat_wording
from tui.control.tables.folder_monitor import FolderWatcher
from tui.control.tables.invitations import Invitation, invitations_among
from tui.control.tables.lobby import lobby_of
from tui.control.tables.mode import link_of
from tui.control.view.mode_view import ModeView
from tui.control.view.state import Reminder
from tui.control.workspace import Follower, Workspace


class OwnPresence(Follower):
    """Goes back to any table that a tab was left at, and tells where else the player is awaited."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._resumed = {tab: tab.game for tab in workspace.tabs.values() if tab.game.table}
        self._seats: list[SeatRecord] = []
        self._invitations: list[Invitation] = []  # The personal ones first.
        self._watchers: dict[str, FolderWatcher] = {}
        self._attended: object = None  # The tab in view and all links, when the seats were read.

    @property
    def keeps_app_open(self) -> bool:
        links = filter(None, map(link_of, self.workspace.tabs.values()))
        return any(link.is_being_played for link in links)

    def begin(self) -> None:
        workspace = self.workspace
        self._read_seats()  # This mends any log that a tab's table needs.
        for tab, game in self._resumed.items():
            from tui.control.tables import resuming  # Most starts have no table to go back to.

            if tab.game is not game:
                resuming.abandon(workspace, game)
            elif not link_of(tab):
                resuming.resume(workspace, tab)
        self._read_invitations()
        self._watchers["invitations"] = FolderWatcher(
            workspace.profile.tables, workspace.context.time, self._on_tables, hears_writes=False
        )

    def follow(self) -> None:
        if self._attended not in (None, self._attendance()):
            self._read_seats()

    def add_to(self, view: ModeView) -> ModeView:
        if view.board.premove:
            return view
        link = link_of(self.workspace.tab)
        here = link.table.id if link and link.side is not None else None
        elsewhere = [seat for seat in self._seats if seat.table_id != here]
        return view.reminding(*filter(None, (seat_wording.reminder(elsewhere), self._invitation())))

    def games_elsewhere(self) -> list[Way]:
        self._read_seats()
        now = self.workspace.context.time.time_of_day()
        return [
            Way(
                f"join {seat.table_name}",
                seat_wording.row(seat, now),
                partial(self._go_back, seat),
                table_id=seat.table_id,
            )
            for seat in self._seats
        ]

    def close(self) -> None:
        for watcher in self._watchers.values():
            watcher.close()

    # The player's seats.

    def _attendance(self) -> object:
        return self.workspace.tab, *map(link_of, self.workspace.tabs.values())

    def _read_seats(self) -> None:
        workspace, self._seats, self._attended = self.workspace, [], self._attendance()
        if not any(workspace.context.folder.seats.glob("*")):
            return  # So no write need wake the app.
        with suppress(StorageError):  # Asking for a table says what is wrong with the folder.
            self._seats = lobby_of(workspace).seats()
        if "seats" not in self._watchers:
            self._watchers["seats"] = FolderWatcher(
                workspace.profile.tables, workspace.context.time, self._on_writes, hears_writes=True
            )

    def _on_writes(self) -> None:
        before, workspace = self._seats, self.workspace
        self._read_seats()
        links = {link.table.id: link for link in map(link_of, workspace.tabs.values()) if link}
        had_turn = {seat.key for seat in before if seat.status == SeatStatus.OUR_TURN}
        for seat in self._seats:
            link = links.get(seat.table_id)
            if link and link.table.has_lost_a_log and seat.status != SeatStatus.BROKEN:
                from tui.control.tables import resuming

                resuming.reopen(workspace, link.tab)
                workspace.context.changed()
            elif not link and seat.status == SeatStatus.OUR_TURN and seat.key not in had_turn:
                workspace.context.frontend.ring()  # A table that is on a tab rings by itself.
        if seat_wording.reminder(self._seats) != seat_wording.reminder(before):
            workspace.context.redraw()

    def _go_back(self, seat: SeatRecord) -> None:
        from tui.control.tables import handlers

        if seat.status == SeatStatus.BROKEN:
            self.workspace.ask(Confirm(seat_wording.giving_up(seat), partial(self._give_up, seat)))
        else:
            handlers.join(self.workspace, seat.table_name)

    def _give_up(self, seat: SeatRecord) -> None:
        lobby_of(self.workspace).forget(seat)
        self._read_seats()

    # Invitations.

    def _joined(self) -> set[str]:
        return {seat.table_name for seat in self._seats if seat.status != SeatStatus.BROKEN}

    def _read_invitations(self) -> None:
        workspace, found = self.workspace, []
        with suppress(StorageError, OSError):
            if workspace.profile.tables.is_dir():  # Only looking must not make it.
                tables = lobby_of(workspace).tables(but=self._joined())
                found = list(invitations_among(tables, workspace.context.time.time_of_day()))
        if not workspace.profile.reach.is_shown_open_tables:
            found = [each for each in found if each.is_personal]
        self._invitations = sorted(found, key=lambda each: (not each.is_personal, each.table))

    def _on_tables(self) -> None:
        before, context = self._invitations, self.workspace.context
        self._read_invitations()
        if any(each.is_personal and each not in before for each in self._invitations):
            context.frontend.ring()
        if self._invitations != before:
            context.redraw()

    def _invitation(self) -> Reminder | None:
        """Return the first invitation. During a game at a table, it has to be a personal one."""
        link, found = link_of(self.workspace.tab), self._invitations
        if link and link.is_under_way:
            found = [each for each in found if each.is_personal]
        found = [each for each in found if each.table not in self._joined()]
        if not found:
            return None
        first, *others = found
        more = f". Also open: {', '.join(each.table for each in others)}" if others else ""
        return Reminder(first.words, Action.JOIN, f"to play{more}", argument=first.table)
