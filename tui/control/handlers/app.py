"""The actions that are about the app, and not about a game's moves."""

import re

from engines.catalog import GAMES, new_game
from engines.core.text import either, sentence
from tui.control import facts, words
from tui.control.actions import RefusedError, require
from tui.control.forms.settings import SettingsForm
from tui.control.help import help_page
from tui.control.prompts import Confirm, Diagram, Page
from tui.control.view_state import BoardState
from tui.control.workspace import Workspace
from tui.settings.values import SettingError


def switch_game(workspace: Workspace, name: str) -> None:
    """Bring the tab into view whose name begins as typed."""
    wanted = re.sub(r"[\W_]", "", name.lower()).replace("4", "four")
    fits = [each for each in GAMES if each.replace("-", "").startswith(wanted)]
    require(len(fits) == 1, f"Choose {either(list(GAMES))}.")
    workspace.switch_to(fits[0])


def flip(workspace: Workspace) -> None:
    workspace.tab.is_flipped = not workspace.tab.is_flipped


def show_board(workspace: Workspace) -> None:
    """Show the board as text, with what its symbols mean and whose turn it is."""
    game = workspace.mode.game
    state = " ".join(filter(None, (words.place(game), words.consequence(game), words.turn(game))))
    lines = (words.diagram(workspace.board_state()), game.type.wording.legend, state)
    workspace.ask(Page("Board", "\n".join(filter(None, (*lines, facts.opening(game))))))


def show_moves(workspace: Workspace) -> None:
    workspace.ask(Page("Moves", words.moves(workspace.mode.game)))


def show_rules(workspace: Workspace) -> None:
    """Show how this tab's game is played, with a diagram."""
    game_type = workspace.game.type
    lesson, example = game_type.wording.lesson, new_game(game_type.name)
    for move in lesson.example.split():
        example.attempt(move)
    diagram = Diagram(BoardState.of(example), lesson.caption)
    workspace.newcomer.learn(workspace.game)
    title = f"How to play {game_type.title}"
    workspace.ask(Page(title, "\n\n".join(lesson.paragraphs), diagram=diagram))


def change_theme(workspace: Workspace, name: str) -> None:
    """Set the theme or, with no name, open the settings."""
    if not name:
        settings(workspace)
        return
    preferences = workspace.preferences
    try:
        preferences.change(preferences.settings.with_choice("theme", name.lower()))
    except SettingError as error:
        raise RefusedError(sentence(str(error))) from None
    workspace.tab.tell(f"The theme is now {name.lower()}.")


def settings(workspace: Workspace) -> None:
    form = SettingsForm(workspace.preferences, workspace.board_state())
    advice = f"To change the settings, edit {workspace.preferences.path}."
    if workspace.profile.user.guest:
        advice = "To change the settings, connect with a terminal."
    form.without_dialogs = lambda: workspace.ask(Page("Settings", advice))
    workspace.ask(form)


def show_help(workspace: Workspace) -> None:
    workspace.ask(help_page(workspace.preferences.keymap, workspace.game.type))


def leave(workspace: Workspace) -> None:
    """Quit. If a game is not on disk, ask first."""
    for tab in workspace.tabs:
        tab.persist()  # The saves folder may have gone since the last move.
    frontend = workspace.context.frontend
    if warnings := [tab.warning for tab in workspace.tabs if tab.warning]:
        workspace.ask(Confirm(f"{warnings[0]} Quit all the same?", frontend.leave))
    else:
        frontend.leave()
