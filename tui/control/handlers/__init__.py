"""The function that does each action, unless the tab's mode has one of its own."""

from collections.abc import Callable

from tui.control.actions import Action
from tui.control.handlers import app, coaching, files, games, history, opening, records, tables
from tui.control.workspace import Workspace


def _train(workspace: Workspace, what: str) -> None:
    from tui.control.handlers import training  # The app starts sooner without it.

    training.train(workspace, what)


def _stats(workspace: Workspace, what: str) -> None:
    from tui.control.handlers import progress  # As above.

    progress.stats(workspace, what)


HANDLERS: dict[Action, Callable[[Workspace], None]] = {
    Action.BACK: history.back,
    Action.NEXT: history.forward,
    Action.FIRST: history.first,
    Action.LAST: history.last,
    Action.PROMOTE: history.promote,
    Action.DELETE: history.delete,
    Action.REPLAY: history.replay,
    Action.DETAILS: records.details,
    Action.EDIT: records.edit,
    Action.REMATCH: games.rematch,
    Action.COPY: files.copy,
    Action.TIP: coaching.tip,
    Action.THREAT: coaching.threat,
    Action.ANALYSE: coaching.analyse,
    Action.REVIEW: coaching.review,
    Action.MISTAKE: coaching.next_mistake,
    Action.RETRY: coaching.retry,
    Action.FLIP: app.flip,
    Action.BOARD: app.show_board,
    Action.MOVES: app.show_moves,
    Action.RULES: app.show_rules,
    Action.SETTINGS: app.settings,
    Action.HELP: app.show_help,
    Action.QUIT: app.leave,
}
HANDLERS_WITH_ARGUMENT: dict[Action, Callable[[Workspace, str], None]] = {
    Action.GOTO: history.goto,
    Action.VARIATION: history.variation,
    Action.COMMENT: records.comment,
    Action.MARK: records.mark,
    Action.REPLACE: records.replace,
    Action.TAG: records.tag,
    Action.RESULT: records.result,
    Action.NEW: games.new,
    Action.PLAY: games.play_on,
    Action.LEVEL: games.change_level,
    Action.GAME: app.switch_game,
    Action.THEME: app.change_theme,
    Action.SAVE: files.save,
    Action.EXPORT: files.export,
    Action.OPEN: opening.open_file,
    Action.GAMES: opening.other_game,
    Action.TRAIN: _train,
    Action.STATS: _stats,
    Action.HOST: tables.host,
    Action.JOIN: tables.join,
    Action.WATCH: tables.watch,
}
# Each raises what its action would for an argument that is not understood, and changes nothing.
ARGUMENT_CHECKS: dict[Action, Callable[[Workspace, str], object]] = {
    Action.NEW: games.game_asked_for,
    Action.HOST: tables.game_asked_for,
    Action.LEVEL: games.level_asked_for,
    Action.PLAY: games.level_asked_for,
    Action.MARK: lambda _, sign: records.glyph_for(sign),
}
