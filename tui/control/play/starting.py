"""Starting a game: a new one, a rematch, or one that goes on from the position in view."""

from functools import partial
from random import Random
from typing import Protocol

from engines.coach.random_start import level_line
from engines.core.board import Side
from engines.core.game import AnyGame
from engines.core.players import HumanPlayer
from engines.progress.results import own_side
from tui.control.actions import require
from tui.control.new_game import game_setup, levels
from tui.control.new_game.arguments import choices_in, game_named_in, parse_new_game
from tui.control.play.level_choice import change_level, level_asked_for
from tui.control.play.mode import PlayMode
from tui.control.play.new_game_form import NewGameForm
from tui.control.prompts import Answer, Confirm
from tui.control.view import sentences
from tui.control.workspace import Workspace


class Lobby(Protocol):
    """The way to games against other logins, which the form for a new game offers too."""

    def start_or_host(self, workspace: Workspace, game: AnyGame) -> None: ...

    def check_user(self, workspace: Workspace, name: str) -> None: ...

    def invitations(self, workspace: Workspace) -> dict[str, Answer]: ...


def new(workspace: Workspace, how: str, lobby: Lobby) -> None:
    """Start a game that differs from the last as `how` says or, with no `how`, offer a form."""
    if how:
        game = game_asked_for(workspace, how)
        begin = _begin_at_random if "random" in choices_in(how)[0] else _begin
        workspace.confirm_replace(game.name, partial(begin, workspace, game))
        return
    form = NewGameForm(
        workspace.game,
        workspace.level,
        partial(lobby.start_or_host, workspace),
        partial(lobby.check_user, workspace),
        offers_engine=bool(workspace.context.preferences.settings.engine),
    )
    form.shortcuts = lobby.invitations(workspace)
    workspace.ask(form)


def game_asked_for(workspace: Workspace, how: str) -> AnyGame:
    """Return the game that the words after `new` describe, without beginning it."""
    last = workspace.tabs[game_named_in(how) or workspace.game.name].game
    return parse_new_game(last, workspace.level, how)


def game_in_words(game: AnyGame) -> str:
    """Return a line such as "Chess, You against Computer, level 3, 5+3"."""
    if game.is_record:
        players = "a record to type in"
    elif any(player.is_computer for player in game.players):
        players = " against ".join(sentences.title_of(game, side) for side in Side)
    else:
        players = "for two people here"
    return ", ".join(filter(None, (game.type.title, players, game_setup.clock_after(game))))


def rematch(workspace: Workspace) -> None:
    """Start the same game again with the sides swapped. Leaving an unfinished one asks first."""
    game = workspace.game

    def start() -> None:
        _begin(workspace, game_setup.rematch_of(game))

    if game.history.start.children and not game.outcome:
        workspace.ask(Confirm("Leave this game for a rematch?", start))
    else:
        start()


def play_on(workspace: Workspace, level: str) -> None:
    """Take the side to move in the position in view, against the computer."""
    game, history = workspace.game, workspace.game.history
    here, side = history.current.before_ending, game.board.turn
    require(not game.outcome_at(here), "The game is over here. Step back first.")
    strength = level_asked_for(workspace, level) if level else workspace.level
    is_own_turn = game.players[side.other].is_computer and own_side(game) is side
    is_begun_again = game.scorecard.is_closed and here is history.start
    if is_own_turn and not (game.is_record or is_begun_again):  # Then it stays the same game.
        history.go_to(here)
        change_level(workspace, levels.word_for(strength))
        return
    you, computer = HumanPlayer(game_setup.YOU), game_setup.computer(game_setup.COMPUTER, strength)
    players = (you, computer) if side is Side.FIRST else (computer, you)
    _begin(workspace, game_setup.dated(game.taken_over(*players)))
    workspace.messages.tell(f"You have {game.type.side_names[side]}.")


def _begin(workspace: Workspace, game: AnyGame) -> None:
    """Put a new game on its tab. Any moves that it begins with leave it ready, and not paused."""
    workspace.install(game)
    if game.is_record:
        workspace.messages.tell("Type the moves. To mend a slip, type replace and the right move.")
    elif game.history.start.children:
        workspace.tab.begin_in(PlayMode(workspace.tab, is_new=True))
        workspace.remember_level_in(game)


def _begin_at_random(workspace: Workspace, game: AnyGame) -> None:
    """Begin a game once the engine has found it a level start."""
    tab, old, context = workspace.tab, workspace.game, workspace.context

    async def find_start() -> None:
        line = await level_line(game, context.search.ask, Random())
        if tab.game is old:
            tab.messages.clear()
            _begin(workspace, game_setup.begin_with(game, (move.code for move in line)))

    tab.messages.tell("Looking for a level start...")
    context.tasks.start("next game", find_start(), tab.messages.tell)
