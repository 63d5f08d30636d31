"""Where the features are registered, and handed whatever they need of each other.

A feature's handlers are imported when one of them is first wanted, so that the app starts sooner.
"""

from collections.abc import Callable
from functools import partial
from typing import cast

from tui.control.actions import Action, Topic
from tui.control.coach.coach import Coach
from tui.control.files.list_loader import ListLoader
from tui.control.new_game import levels
from tui.control.play.mode import PlayMode
from tui.control.play.rules import RulesReminder
from tui.control.records.editor_mode import EditorResumer
from tui.control.tab.modes.base import Mode
from tui.control.tab.modes.study import StudyMode
from tui.control.tab.tab import Tab
from tui.control.tables.own_presence import OwnPresence
from tui.control.training.repertoire_reminder import RepertoireReminder
from tui.control.workspace import Follower, Workspace

# A handler takes the rest of the line too, if its action has an argument.
Handler = Callable[[Workspace], None] | Callable[[Workspace, str], None]
Handlers = dict[Action, Handler]

FOLLOWERS: list[type[Follower]] = [
    EditorResumer,
    OwnPresence,
    Coach,
    RepertoireReminder,
    RulesReminder,  # It gives way to any reminder before it.
    ListLoader,
]
HANDLERS: Handlers = {}  # Those that have been imported so far.


def mode_for(tab: Tab) -> Mode:
    """Return the mode that suits a tab's own game."""
    return StudyMode(tab) if tab.game.is_record else PlayMode(tab)


def handle(workspace: Workspace, action: Action, argument: str) -> None:
    """Do an action that the mode in charge does not do itself."""
    if action not in HANDLERS:
        HANDLERS.update(_HANDLERS_BY_TOPIC[action.topic]())
    handler = cast(Callable[..., None], HANDLERS[action])
    if action.argument:
        handler(workspace, argument)
    else:
        handler(workspace)


def paste(workspace: Workspace, text: str) -> None:
    """Hand pasted text to the feature that reads it."""
    from tui.control.files import pasting

    pasting.paste(workspace, text)


def foretell(workspace: Workspace, action: Action, argument: str) -> str:
    """Return what an action would do with an argument, if that is known, or raise as it would."""
    from tui.control.play import level_choice, starting
    from tui.control.records import annotating
    from tui.control.tables import handlers as tables

    match action:
        case Action.NEW:
            return starting.game_in_words(starting.game_asked_for(workspace, argument))
        case Action.LEVEL | Action.PLAY:
            return f"against {levels.in_words(level_choice.level_asked_for(workspace, argument))}"
        case Action.HOST:
            tables.game_asked_for(workspace, argument)
        case Action.SAY:
            return tables.intention_of_saying(workspace, argument)
        case Action.MARK:
            annotating.glyph_for(argument)
    return ""


def _play() -> Handlers:
    from tui.control.play import level_choice, rules, starting
    from tui.control.tables import handlers as tables

    return {
        Action.NEW: partial(starting.new, lobby=tables),
        Action.RULES: rules.show_rules,
        Action.LEVEL: level_choice.change_level,
        Action.REMATCH: starting.rematch,
        Action.PLAY: starting.play_on,
        Action.FLIP: lambda workspace: workspace.mode.flip(),
    }


def _history() -> Handlers:
    from tui.control.records import navigating

    return {
        Action.BACK: navigating.back,
        Action.NEXT: navigating.forward,
        Action.FIRST: navigating.first,
        Action.LAST: navigating.last,
        Action.GOTO: navigating.goto,
        Action.REPLAY: navigating.replay,
        Action.VARIATION: navigating.variation,
        Action.PROMOTE: navigating.promote,
        Action.DELETE: navigating.delete,
    }


def _records() -> Handlers:
    from tui.control.records import annotating, editor_mode

    return {
        Action.COMMENT: annotating.comment,
        Action.MARK: annotating.mark,
        Action.REPLACE: annotating.replace,
        Action.DETAILS: annotating.details,
        Action.TAG: annotating.tag,
        Action.RESULT: annotating.result,
        Action.EDIT: editor_mode.edit,
    }


def _files() -> Handlers:
    from tui.control.files import loading, saving

    return {
        Action.SAVE: saving.save,
        Action.EXPORT: saving.export,
        Action.COPY: saving.copy,
        Action.OPEN: loading.open_file,
        Action.GAMES: _games,
        Action.EXPLORE: _explore,
    }


def _games(workspace: Workspace, which: str) -> None:
    if which.lower() == "here":
        from tui.control.files.explorer import list_games_here

        list_games_here(workspace)
    else:
        from tui.control.files.loading import other_game

        other_game(workspace, which)


def _explore(workspace: Workspace, name: str) -> None:
    from tui.control.files.explorer import explore

    explore(workspace, name)


def _coach() -> Handlers:
    from tui.control.coach import handlers

    return {
        Action.TIP: handlers.tip,
        Action.THREAT: handlers.threat,
        Action.ANALYSE: handlers.analyse,
        Action.REVIEW: handlers.review,
        Action.MISTAKE: handlers.next_mistake,
        Action.WHY: handlers.why,
        Action.RETRY: handlers.retry,
    }


def _training() -> Handlers:
    from tui.control.files import loading
    from tui.control.training import handlers

    return {
        Action.TRAIN: handlers.train,
        Action.STATS: partial(handlers.stats, list_games=loading.list_finished_games),
    }


def _tables() -> Handlers:
    from tui.control.tables import handlers

    return {
        Action.HOST: handlers.host,
        Action.JOIN: handlers.join,
        Action.WATCH: handlers.watch,
        Action.SAY: handlers.say,
    }


def _app() -> Handlers:
    from tui.control.app import handlers

    return {
        Action.GAME: handlers.switch_game,
        Action.BOARD: handlers.show_board,
        Action.MOVES: handlers.show_moves,
        Action.SETTINGS: handlers.settings,
        Action.THEME: handlers.change_theme,
        Action.HELP: handlers.show_help,
        Action.QUIT: handlers.leave,
    }


_HANDLERS_BY_TOPIC = {
    Topic.PLAY: _play,
    Topic.HISTORY: _history,
    Topic.RECORDS: _records,
    Topic.FILES: _files,
    Topic.COACH: _coach,
    Topic.TRAINING: _training,
    Topic.TABLES: _tables,
    Topic.APP: _app,
}
