"""Saving, exporting and copying."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from engines.core.game import AnyGame
from engines.formats.export import cleaned
from engines.formats.loose import transcript
from engines.formats.pgn import pgn_writer
from engines.storage import appending
from engines.storage.guard import ABSENT, Stamp, check_writable
from tui.control.prompts import Answer, Confirm, Page, TextPrompt
from tui.control.workspace import Workspace


class _NameDialog(NamedTuple):
    title: str
    note: str
    path_for: Callable[[str], Path]


def save(workspace: Workspace, name: str) -> None:
    """Save the game in the saves folder. With no name, ask for one."""
    game, folder = workspace.game, workspace.context.folder
    note = f"In {folder.path.name}/. End the name in .pgn or .json to choose the format."
    dialog = _NameDialog("Save as", note, partial(folder.path_for, game=game))
    _save_under_a_name(workspace, game, name, dialog, workspace.document.name_to_offer)


def export(workspace: Workspace, name: str) -> None:
    """Write the game as PGN that holds nothing of Parlour's own. With no name, ask for one."""
    game, folder = cleaned(workspace.game), workspace.context.folder
    note = f"In {folder.path.name}/, as PGN without Parlour's own tags and markers."

    def path_for(name: str) -> Path:
        return folder.path_for(name if name.lower().endswith(".pgn") else f"{name}.pgn", game)

    dialog = _NameDialog("Export as", note, path_for)
    _save_under_a_name(workspace, game, name, dialog, partial(folder.unused_name, game, ".pgn"))


def copy(workspace: Workspace) -> None:
    """Offer the game and the position as text that a paste opens, and as a clean export."""
    game = workspace.game
    is_bare = game.type.notation.moves_run_together and not transcript.leaves_out_notes(game)
    whole = (transcript.write(game) if is_bare else pgn_writer.write(game)).strip()
    position, clean = transcript.write_position(game), pgn_writer.write(cleaned(game)).strip()
    for_others = "" if is_bare or clean == whole else f"For other programs:\n{clean}\n"
    text = f"{for_others}The game:\n{whole}\nThe position:\n{position}"
    copies = {"game": whole, "position": position, "export": clean}
    workspace.ask(Page("Copy", text, copies=copies))


def _save_under_a_name(
    workspace: Workspace, game: AnyGame, name: str, dialog: _NameDialog, offer: Callable[[], str]
) -> None:
    """Save a game under a name or, with none, under the one that the player gives when asked."""

    def save_as(name: str) -> None:
        _save_as(workspace, game, dialog.path_for(name), on_declined=None)

    def from_dialog(name: str) -> Answer:
        return partial(_save_as, workspace, game, dialog.path_for(name), partial(ask, name))

    def ask(offered: str) -> None:
        at_once = partial(save_as, offered)
        workspace.ask(TextPrompt(dialog.title, offered, from_dialog, at_once, dialog.note))

    if name:
        save_as(name)
    else:
        ask(offer())


def _save_as(workspace: Workspace, game: AnyGame, path: Path, on_declined: Answer | None) -> None:
    """Save a game, after asking about any file there. A rematch may take the tab meanwhile."""
    tab, as_asked = workspace.tab, Stamp.of(path)

    def write() -> None:
        kept = workspace.context.folder.save(game, path, as_asked)
        if path.suffix.lower() == ".txt":
            tab.messages.tell(f"Wrote the main line only, to {path.name}.")
        else:
            tab.messages.tell(f"Saved as {path.name}.")
            if game is tab.game:
                tab.document.note_file(path)
        if kept:
            tab.messages.tell_also(f"The old file is kept/{kept.name}.")

    def append() -> None:
        workspace.context.folder.check_room()
        appending.append(game, path, workspace.context.preferences.settings.encoding)
        tab.messages.tell(f"Added to the end of {path.name}.")

    if as_asked == ABSENT:
        write()
        return
    check_writable(path)
    if appending.holds_several_games(path):
        appending.check_appendable(path)
        workspace.ask(Confirm(f"{path.name} holds other games. Add this one?", append, on_declined))
    else:
        workspace.ask(Confirm(f"Replace {path.name}?", write, on_declined))
