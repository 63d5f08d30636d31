"""Saving, opening and copying."""

from functools import partial
from pathlib import Path

from engines.core.board import UNFINISHED
from engines.core.game import AnyGame
from engines.formats.encoding import ASSUMED
from engines.formats.loose import transcript
from engines.formats.pgn import pgn_writer
from engines.formats.tags import TABLE
from engines.storage import appending
from engines.storage.guard import ABSENT, Stamp, check_writable
from tui.control.opened import Opened
from tui.control.picks.folder import FolderPick, saves_in_words
from tui.control.picks.game import GamePick
from tui.control.prompts import Answer, Confirm, Page, TextPrompt
from tui.control.workspace import Workspace


def save(workspace: Workspace, name: str) -> None:
    """Save the game in the saves folder. With no name, ask for one."""
    game, folder = workspace.game, workspace.context.folder

    def save_as(name: str) -> None:
        _save_as(workspace, game, folder.path_for(name, game), on_declined=None)

    def from_dialog(name: str) -> Answer:
        return partial(_save_as, workspace, game, folder.path_for(name, game), partial(ask, name))

    def ask(offered: str) -> None:
        note = f"In {folder.path.name}/. End the name in .pgn or .json to choose the format."
        workspace.ask(TextPrompt("Save as", offered, from_dialog, partial(save_as, offered), note))

    if name:
        save_as(name)
    else:
        ask(workspace.tab.name_to_offer())


def copy(workspace: Workspace) -> None:
    """Offer the game and the position as text that a paste opens."""
    game = workspace.game
    is_bare = game.type.notation.moves_run_together and not transcript.leaves_out_notes(game)
    whole = (transcript.write(game) if is_bare else pgn_writer.write(game)).strip()
    position = transcript.write_position(game)
    text = f"The game:\n{whole}\nThe position:\n{position}"
    workspace.ask(Page("Copy", text, copies={"game": whole, "position": position}))


def open_file(workspace: Workspace, name: str) -> None:
    """Open a save or any path. With no name, offer the saves folder."""
    folder, encoding = workspace.context.folder, workspace.preferences.settings.encoding
    if name:
        open_game(workspace, Opened.of_path(folder.find(name, workspace.game), encoding))
        return
    pick = FolderPick(folder.path, encoding, partial(open_game, workspace))
    pick.without_dialogs = lambda: workspace.ask(Page("Saves", saves_in_words(folder)))
    workspace.ask(pick)


def open_game(workspace: Workspace, opened: Opened) -> None:
    """Put what was opened on its tab, after asking which game, or whether a part will do."""
    file, game = opened.file, opened.game
    if game is None:
        workspace.ask(GamePick(file, partial(open_game, workspace)))
        return

    def install() -> None:
        game.is_record |= game.result != UNFINISHED  # Trying a move must not undo a result.
        game.tags.pop(TABLE, None)  # Or resuming it would take a seat.
        workspace.install(game, file.path if opened.is_whole_file else None)
        how = f", {ASSUMED}" if file.has_assumed_encoding else ""
        workspace.tab.tell_also(f"Opened {file.name}{how}.")

    go_on = partial(workspace.confirm_replace, game.name, install)
    if opened.fault:
        workspace.ask(Confirm(f"{opened.fault} Open the game up to there?", go_on))
    else:
        go_on()


def _save_as(workspace: Workspace, game: AnyGame, path: Path, on_declined: Answer | None) -> None:
    """Save a game, after asking about any file there. A rematch may take the tab meanwhile."""
    tab, as_asked = workspace.tab, Stamp.of(path)

    def write() -> None:
        kept = workspace.context.folder.save(game, path, as_asked)
        if path.suffix.lower() == ".txt":
            tab.tell(f"Wrote the main line only, to {path.name}.")
        else:
            tab.tell(f"Saved as {path.name}.")
            if game is tab.game:
                tab.note_file(path)
        if kept:
            tab.tell_also(f"The old file is kept/{kept.name}.")

    def append() -> None:
        appending.append(game, path, workspace.preferences.settings.encoding)
        tab.tell(f"Added to the end of {path.name}.")

    if as_asked == ABSENT:
        write()
        return
    check_writable(path)
    if appending.holds_several_games(path):
        appending.check_appendable(path)
        workspace.ask(Confirm(f"{path.name} holds other games. Add this one?", append, on_declined))
    else:
        workspace.ask(Confirm(f"Replace {path.name}?", write, on_declined))
