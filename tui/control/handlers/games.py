"""Starting games, and who plays them."""

from functools import partial
from random import Random

from engines.coach.random_start import level_line
from engines.core.board import Side
from engines.core.game import AnyGame
from engines.core.players import HumanPlayer
from engines.formats.tags import dial_of
from engines.progress.results import note_level, own_side
from engines.search.levels import NAMES
from tui.control import lineup
from tui.control.actions import require
from tui.control.forms.new_game import NewGameForm
from tui.control.game_choices import choices_in, game_named_in, parse_new_game
from tui.control.handlers import tables
from tui.control.modes.play import PlayMode
from tui.control.picks.level import LevelPick
from tui.control.prompts import Confirm, Page
from tui.control.workspace import Workspace


def new(workspace: Workspace, how: str) -> None:
    """Start a game that differs from the last as `how` says or, with no `how`, offer a form."""
    if how:
        game = game_asked_for(workspace, how)
        begin = _begin_at_random if "random" in choices_in(how)[0] else _begin
        workspace.confirm_replace(game.name, partial(begin, workspace, game))
        return
    form = NewGameForm(
        workspace.game,
        workspace.level,
        partial(tables.start_or_host, workspace),
        lambda name: tables.lobby_of(workspace).user_named(name),
        offers_engine=bool(workspace.preferences.settings.engine),
    )
    form.shortcuts = tables.invitations(workspace)
    workspace.ask(form)


def game_asked_for(workspace: Workspace, how: str) -> AnyGame:
    """Return the game that the words after `new` describe, without beginning it."""
    last = workspace.modes[game_named_in(how) or workspace.game.name].tab.game
    return parse_new_game(last, workspace.level, how)


def level_asked_for(workspace: Workspace, text: str) -> int:
    """Return the level that a text names. "easier" counts from that of this game's computer."""
    return lineup.level_named(text, lineup.level_in(workspace.game, workspace.level))


def rematch(workspace: Workspace) -> None:
    """Start the same game again with the sides swapped. Leaving an unfinished one asks first."""
    game = workspace.game

    def start() -> None:
        _begin(workspace, lineup.rematch_of(game))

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
        change_level(workspace, lineup.LEVEL_WORDS[strength])
        return
    players = (HumanPlayer(lineup.YOU), lineup.computer(lineup.COMPUTER, strength))
    _begin(workspace, lineup.dated(game.taken_over(*players[:: 1 if side is Side.FIRST else -1])))
    workspace.tab.tell(f"You have {game.type.side_names[side]}.")


def change_level(workspace: Workspace, number: str) -> None:
    """Set the level of the computer in this game or, with no number, list the levels.

    The computer also takes over from an outside engine.
    """
    if not number:
        pick = LevelPick(workspace.game, workspace.level, partial(change_level, workspace))
        pick.without_dialogs = lambda: workspace.ask(Page("Levels", pick.in_words()))
        workspace.ask(pick)
        return
    game, level = workspace.game, level_asked_for(workspace, number)
    sides = [side for side in Side if game.players[side].is_computer]
    require(sides, "The computer is not in this game. Type play to bring it in.")
    note_level(game)
    for side in sides:
        old = game.players[side]
        game.seat(side, lineup.computer(old.name if old.strength else lineup.COMPUTER, level))
    workspace.remember_level(level)
    lineup.set_dials(game, workspace.context.index)
    if dial := dial_of(game.players[sides[0]]):
        workspace.tab.tell(f"The computer now follows your results. It plays at level {dial:.1f}.")
    else:
        workspace.tab.tell(f"The computer now plays at level {level}, {NAMES[level]}.")


def _begin(workspace: Workspace, game: AnyGame) -> None:
    """Put a new game on its tab. Any moves that it begins with leave it ready, and not paused."""
    workspace.install(game)
    if game.is_record:
        workspace.tab.tell("Type the moves. To mend a slip, type replace and the right move.")
    elif game.history.start.children:
        workspace.enter(PlayMode(workspace.tab, workspace.context, is_new=True))
        workspace.remember_level_in(game)


def _begin_at_random(workspace: Workspace, game: AnyGame) -> None:
    """Begin a game once the engine has found it a level start."""
    tab, old, coach = workspace.tab, workspace.game, workspace.context.coach

    async def find_start() -> None:
        line = await level_line(game, coach.client.ask, Random())
        if tab.game is old:
            tab.clear_messages()
            _begin(workspace, lineup.begin_with(game, (move.code for move in line)))

    tab.tell("Looking for a level start...")
    coach.run_task(tab, find_start())
