"""A player's presence at the tables, for as long as the app runs."""

from tui.control.actions import Action
from tui.control.tables.invitations import Invitations
from tui.control.tables.mode import link_of
from tui.control.view.mode_view import ModeView
from tui.control.view.state import Reminder
from tui.control.workspace import Follower, Workspace


class OwnPresence(Follower):
    """Goes back to any table that a game was left at, and tells of invitations to others."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._resumed = {tab: tab.game for tab in workspace.tabs.values() if tab.game.table}
        self._invitations = Invitations(workspace.profile, workspace.context.time, self._on_news)

    @property
    def keeps_app_open(self) -> bool:
        links = filter(None, map(link_of, self.workspace.tabs.values()))
        return any(link.is_being_played for link in links)

    def begin(self) -> None:
        for tab, game in self._resumed.items():
            from tui.control.tables import resuming  # Most starts have no table to go back to.

            if tab.game is not game:
                resuming.abandon(self.workspace, game)
            elif not link_of(tab):
                resuming.resume(self.workspace, tab)
        self._invitations.start()

    def add_to(self, view: ModeView) -> ModeView:
        invitation = None if view.board.premove else self._invitation()
        return view.reminding(invitation) if invitation else view

    def close(self) -> None:
        self._invitations.close()

    def _on_news(self, is_personal: bool) -> None:
        if is_personal:
            self.workspace.context.frontend.ring()
        self.workspace.context.redraw()

    def _invitation(self) -> Reminder | None:
        """Return the first invitation. During a game at a table, it has to be a personal one."""
        link, found = link_of(self.workspace.tab), self._invitations.open
        if link and link.is_under_way:
            found = [each for each in found if each.is_personal]
        joined = link.table.name if link and link.side is not None else None
        found = [each for each in found if each.table != joined]
        if not found:
            return None
        first, *others = found
        more = f". Also open: {', '.join(each.table for each in others)}" if others else ""
        return Reminder(first.words, Action.JOIN, f"to play{more}", argument=first.table)
