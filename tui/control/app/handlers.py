"""The actions that are about the app, and not about a game's moves."""

import re

from engines.catalog import GAMES
from engines.core.text import either, sentence
from tui.control.actions import RefusedError, require
from tui.control.app.help_page import help_page
from tui.control.app.settings_form import SettingsForm
from tui.control.prompts import Confirm, Page
from tui.control.view import captions, sentences
from tui.control.workspace import Workspace
from tui.settings.values import SettingError


def switch_game(workspace: Workspace, name: str) -> None:
    """Bring the tab into view whose name begins as typed."""
    wanted = re.sub(r"[\W_]", "", name.lower()).replace("4", "four")
    fits = [each for each in GAMES if each.replace("-", "").startswith(wanted)]
    require(len(fits) == 1, f"Choose {either(list(GAMES))}.")
    workspace.switch_to(fits[0])


def show_board(workspace: Workspace) -> None:
    """Show the board as text, with what its symbols mean and whose turn it is."""
    game = workspace.mode.game
    diagram = sentences.diagram(workspace.mode.view().board)
    told = (sentences.place(game), sentences.consequence(game), sentences.turn(game))
    state = " ".join(filter(None, told))
    lines = (diagram, game.type.wording.legend, state, captions.opening(game))
    workspace.ask(Page("Board", "\n".join(filter(None, lines))))


def show_moves(workspace: Workspace) -> None:
    workspace.ask(Page("Moves", sentences.moves(workspace.mode.game)))


def change_theme(workspace: Workspace, name: str) -> None:
    """Set the theme or, with no name, open the settings."""
    if not name:
        settings(workspace)
        return
    preferences = workspace.context.preferences
    try:
        preferences.change(preferences.settings.with_choice("theme", name.lower()))
    except SettingError as error:
        raise RefusedError(sentence(str(error))) from None
    workspace.messages.tell(f"The theme is now {name.lower()}.")


def settings(workspace: Workspace) -> None:
    form = SettingsForm(workspace.context.preferences, workspace.mode.view().board)
    advice = f"To change the settings, edit {workspace.context.preferences.path}."
    if workspace.profile.user.guest:
        advice = "To change the settings, connect with a terminal."
    form.without_dialogs = lambda: workspace.ask(Page("Settings", advice))
    workspace.ask(form)


def show_help(workspace: Workspace) -> None:
    workspace.ask(help_page(workspace.context.preferences.keymap, workspace.game.type))


def leave(workspace: Workspace) -> None:
    """Quit. If a game is not on disk, ask first."""
    documents = [tab.document for tab in workspace.tabs.values()]
    for document in documents:
        document.persist()  # The saves folder may have gone since the last move.
    frontend = workspace.context.frontend
    if warnings := [document.warning for document in documents if document.warning]:
        workspace.ask(Confirm(f"{warnings[0]} Quit all the same?", frontend.leave))
    else:
        frontend.leave()
