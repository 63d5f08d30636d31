"""Showing a player's results, and the list of their games."""

from functools import partial

from engines.catalog import GAMES
from engines.progress.attempts import AttemptLog
from tui.control import report
from tui.control.actions import require
from tui.control.handlers import opening
from tui.control.picks.finished import FinishedPick
from tui.control.prompts import Report
from tui.control.workspace import Workspace


def stats(workspace: Workspace, what: str) -> None:
    """Show how each game has been going, with this tab's first, or else list the games."""
    require(what.lower() in ("", "games"), "Write it like this: stats [games]")
    if what:
        list_games(workspace)
        return
    index, log = workspace.context.index(), AttemptLog(workspace.context.folder)
    names = sorted(GAMES, key=lambda name: name != workspace.game.name)
    sections = [report.section(GAMES[name], index.statistics(name), log) for name in names]
    has_games = bool(index.listing(0, 1))
    workspace.ask(
        Report(
            "Your progress",
            tuple(filter(None, sections)),
            log.fault or (report.SCALE if any(sections) else report.NOTHING_YET),
            partial(list_games, workspace) if has_games else None,
        )
    )


def list_games(workspace: Workspace) -> None:
    """Offer the player's finished games, the latest first."""
    encoding = workspace.preferences.settings.encoding
    pick = FinishedPick(workspace.context.index(), encoding, partial(opening.open_game, workspace))
    require(pick.count, "You have not finished a game against the computer or at a table yet.")
    workspace.ask(pick)
