"""Opening files, and going from one game of a file to another."""

import re
from functools import partial
from pathlib import Path

from engines.core.board import UNFINISHED
from engines.core.game import AnyGame
from engines.core.scorecard import Scorecard
from engines.formats.encoding import ASSUMED
from engines.formats.errors import StorageError
from engines.storage.in_place import Place
from engines.storage.origins import note_origin
from engines.storage.paths import is_folder
from tui.control.actions import Action, RefusedError, require
from tui.control.files.game_list import GamePick, PlaceInFile
from tui.control.files.game_rows import COUNTED
from tui.control.files.loaded_file import LoadedFile
from tui.control.files.my_games import MyGamesPick, browse
from tui.control.prompts import Confirm
from tui.control.workspace import Workspace

_STEPS = {"next": 1, "previous": -1}
_MAX_SKIPPED = 20  # Unreadable games that one step passes over.


def open_file(workspace: Workspace, name: str) -> None:
    """Open a save or any path. A folder is offered as a list, and with no name one's games are."""
    folder, encoding = workspace.context.folder, workspace.context.encoding
    if not name:
        workspace.ask(MyGamesPick(workspace, partial(open_game, workspace)))
    elif is_folder(path := folder.find(name, workspace.game)):
        browse(workspace, path, partial(open_game, workspace))
    else:
        open_game(workspace, LoadedFile.of_path(path, encoding))


def open_game(
    workspace: Workspace,
    loaded: LoadedFile,
    place: PlaceInFile | None = None,
    ply: int | None = None,
) -> None:
    """Put what was opened on its tab, after asking which game, or whether a part will do.

    With `ply`, it opens so far down its main line.
    """
    if path := loaded.file.path:
        workspace.context.folder.note_recent(workspace.context.folder.settled(path))
    if loaded.game is None:
        workspace.ask(GamePick(loaded, partial(open_game, workspace)))
        return
    install = partial(_install, workspace, loaded, loaded.game, place, ply)
    go_on = partial(workspace.confirm_replace, loaded.game.name, install)
    if loaded.fault:
        workspace.ask(Confirm(f"{loaded.fault} Open the game up to there?", go_on))
    else:
        go_on()


def list_finished_games(workspace: Workspace) -> None:
    """Offer those of the player's games that count in the statistics."""
    pick = MyGamesPick(workspace, partial(open_game, workspace), f"{COUNTED} ")
    pick.load_until(lambda: pick.has_games)
    require(pick.has_games, "You have not finished a game against the computer or at a table yet.")
    workspace.ask(pick)


def other_game(workspace: Workspace, which: str) -> None:
    """Open another of the games that the list of this game's file shows, or else offer the list."""
    place, which = workspace.document.place_in_file, which.lower()
    if not isinstance(place, PlaceInFile):
        raise RefusedError("Open a file of several games first. For your own, type open.")
    if not which:
        workspace.ask(place.pick.at(place))
    elif which in _STEPS:
        _step(workspace, place, _STEPS[which])
    else:
        require(re.fullmatch("[0-9]{1,9}", which), Action.GAMES.how_to_write)
        place = place.pick.numbered(int(which))
        open_game(workspace, place.open(), place)


def _step(workspace: Workspace, place: PlaceInFile, step: int) -> None:
    """Open the neighbouring game. A bad one asks nothing, so that it cannot block the way."""
    faults: list[str] = []
    while len(faults) < _MAX_SKIPPED and (neighbour := place.neighbour(step)):
        place = neighbour
        try:
            loaded = place.open()
        except StorageError as error:
            faults.append(str(error))
            continue
        assert loaded.game
        install = partial(_install, workspace, loaded, loaded.game, place)
        workspace.confirm_replace(loaded.game.name, install)
        for fault in filter(None, (*faults[:1], loaded.fault)):
            workspace.messages.tell_also(fault)
        return
    raise RefusedError(faults[0] if faults else place.pick.why_no_more(step))


def _install(
    workspace: Workspace,
    loaded: LoadedFile,
    game: AnyGame,
    place: PlaceInFile | None,
    ply: int | None = None,
) -> None:
    file, folder = loaded.file, workspace.context.folder
    path = file.path and folder.settled(file.path)
    if place and place == workspace.tabs[game.name].document.place_in_file:
        workspace.return_to(game.name)  # The tab has this game already, with any changes.
    else:
        # Trying a move must not undo a result.
        game.is_record |= game.result != UNFINISHED or game.scorecard.is_closed
        _disown_if_foreign(workspace, game, path)
        game.table = None  # Or resuming it would take a seat.
        workspace.install(game, path if loaded.is_whole_file else None)
        if path and not (place and place.game_index in place.pick.changed_games):
            note_origin(folder, game, path, loaded.stamp)
        is_plain_save = loaded.is_whole_file and path and path.parent == folder.settled(folder.path)
        if path and not (is_plain_save or folder.is_kept_unasked(path)):
            workspace.document.home = Place(path, loaded.number, loaded.stamp, file.encoding)
    tab = workspace.tab
    tab.document.place_in_file = place
    if place:
        tab.document.forget_replaced_game()  # In a list, undo must not lead to another game.
    history = tab.game.history
    if ply is not None:
        history.go_to([history.start, *history.main_line()[:ply]][-1])
    elif place and workspace.context.frontend.has_arrow_keys:
        history.go_to(history.start)
    which, how = place.label if place else "", ASSUMED if file.has_assumed_encoding else ""
    is_unnamed = path and folder.is_kept_unasked(path)
    name = " - ".join(player.name for player in game.players) if is_unnamed else file.name
    tab.messages.tell_also(f"Opened {', '.join(filter(None, (name, which, how)))}.")
    if file.suffix in (".epd", ".obf"):
        tab.messages.tell_also("To solve it as a puzzle, type train and the file's name.")


def _disown_if_foreign(workspace: Workspace, game: AnyGame, path: Path | None) -> None:
    """Keep the result in somebody else's Parlour game from counting once that is saved here."""
    folder = workspace.context.folder
    is_own_save = path and path.is_relative_to(folder.settled(folder.path))
    if game.scorecard.id and not (is_own_save or workspace.context.index().has(game.scorecard.id)):
        game.scorecard = Scorecard(id=game.scorecard.id, finished=game.scorecard.finished)
