"""The lobby as one player finds it."""

from collections.abc import Callable

from engines.tables.own_lobby import OwnLobby
from tui.control.profile import Profile
from tui.control.workspace import Workspace
from tui.settings.values import Settings


def lobby_for(profile: Profile, settings: Settings, now: Callable[[], float]) -> OwnLobby:
    """Return a player's lobby, or raise `StorageError` if its folder will not do."""
    own_name = next(iter(settings.names), "")
    return OwnLobby(profile.tables, profile.user, now, profile.folder.seats, own_name)


def lobby_of(workspace: Workspace) -> OwnLobby:
    context = workspace.context
    return lobby_for(workspace.profile, context.preferences.settings, context.time.time_of_day)
