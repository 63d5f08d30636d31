"""Saving, exporting and copying."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from engines.core.game import AnyGame
from engines.formats.errors import StorageError
from engines.formats.export import cleaned
from engines.formats.loose import transcript
from engines.formats.pgn import pgn_writer
from engines.storage import appending
from engines.storage.guard import ABSENT, Stamp, check_writable
from engines.storage.in_place import Place
from engines.storage.snapshot import stem_of
from tui.control.files.game_list import PlaceInFile
from tui.control.prompts import Answer, Confirm, Page, TextPrompt
from tui.control.tab.tab import Tab
from tui.control.workspace import Workspace

OLD_VERSION = "The old version is among your games: type open."


class NameDialog(NamedTuple):
    """How to ask for a file's name, and what path a name means."""

    title: str
    note: str
    path_for: Callable[[str], Path]


def save(workspace: Workspace, name: str) -> None:
    """Save the game under a name or, if it came from a file, offer its own place there."""
    game, folder, document = workspace.game, workspace.context.folder, workspace.document
    write_to = partial(_save_as, workspace, game)
    note = f"In {folder.path.name}/. End the name in .pgn or .json to choose the format."
    dialog = NameDialog("Save as", note, partial(folder.path_for, game=game))
    home = document.home
    if home and (not name or folder.settled(dialog.path_for(name)) == home.path):
        elsewhere = partial(under_a_name, workspace, write_to, "", dialog, document.name_to_offer)
        try:
            home.check(game)
        except StorageError as error:
            workspace.messages.tell(str(error))
            dialog = dialog._replace(note=f"{error} {note}")
        else:
            _offer_place(workspace, home, elsewhere)
            return
    under_a_name(workspace, write_to, name, dialog, document.name_to_offer)


def export(workspace: Workspace, name: str) -> None:
    """Write the game as PGN that holds nothing of Parlour's own. With no name, ask for one."""
    game = cleaned(workspace.game)
    offer = partial(workspace.context.folder.unused_name, game, ".pgn")
    write_to = partial(_save_as, workspace, game)
    under_a_name(workspace, write_to, name, export_dialog(workspace), offer)


def export_dialog(workspace: Workspace) -> NameDialog:
    """Return the way to ask for the name of a PGN for other programs."""
    game, folder = workspace.game, workspace.context.folder
    note = f"In {folder.path.name}/, as PGN without Parlour's own tags and markers."

    def path_for(name: str) -> Path:
        return folder.path_for(name if name.lower().endswith(".pgn") else f"{name}.pgn", game)

    return NameDialog("Export as", note, path_for)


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


def under_a_name(
    workspace: Workspace,
    write_to: Callable[[Path, Answer | None], None],
    name: str,
    dialog: NameDialog,
    offer: Callable[[], str],
) -> None:
    """Write under a name or, with none, under the one that the player gives when asked.

    `write_to` takes the path, and what to do if the player declines to replace a file there.
    """

    def save_as(name: str) -> None:
        write_to(dialog.path_for(name), None)

    def from_dialog(name: str) -> Answer:
        return partial(write_to, dialog.path_for(name), partial(ask, name))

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
            tab.messages.tell_also(f"Saved as {path.name}.")
            if game is tab.game:
                tab.document.note_file(path)
                tab.document.note_saved(path)
                tab.document.home = None
        if kept:
            tab.messages.tell_also(OLD_VERSION)

    if as_asked == ABSENT:
        write()
        return
    check_writable(path)
    append = partial(_append, tab, game, path, workspace.context.encoding)
    if appending.holds_several_games(path):
        appending.check_appendable(path)
        workspace.ask(Confirm(f"{path.name} holds other games. Add this one?", append, on_declined))
    else:
        has_changed = tab.document.has_changed_elsewhere(path)
        warning = f"{path.name} has changed since this game was in it. " if has_changed else ""
        others = {"add": append} if appending.is_appendable(path) else {}
        workspace.ask(Confirm(f"{warning}Replace {path.name}?", write, on_declined, others))


def _offer_place(workspace: Workspace, home: Place, elsewhere: Answer) -> None:
    tab, game, name = workspace.tab, workspace.game, home.path.name
    question, others = f"Save over game {home.number:,} of {name}?", {"elsewhere": elsewhere}
    if appending.is_appendable(home.path):
        question += " Add makes it a new game there."
        others = {"add": partial(_append, tab, game, home.path, home.encoding), **others}
    workspace.ask(Confirm(question, partial(_put_back, tab, game, home), others=others))


def _put_back(tab: Tab, game: AnyGame, home: Place) -> None:
    folder, kept = tab.context.folder, list[Path]()

    def keep(text: bytes, suffix: str) -> None:
        kept.append(folder.keep_bytes(text, stem_of([home.path.stem]), suffix))

    folder.check_room()
    _settle_in(tab, game, home.save(game, keep), before=home.stamp)
    tab.messages.tell(f"Saved as game {home.number:,} of {home.path.name}.")
    if kept:
        tab.messages.tell_also(OLD_VERSION)


def _append(tab: Tab, game: AnyGame, path: Path, encoding: str) -> None:
    folder, before = tab.context.folder, Stamp.of(path)
    folder.check_room()
    _settle_in(tab, game, appending.append(game, folder.settled(path), encoding), before)
    tab.messages.tell(f"Added to the end of {path.name}.")


def _settle_in(tab: Tab, game: AnyGame, home: Place, before: Stamp) -> None:
    """Make the place where a game has just been saved its own, and keep the file's list true."""
    document = tab.document
    if game is not tab.game:
        return
    document.home = home
    document.note_file(None)
    document.note_saved(home.path)
    if isinstance(place := document.place_in_file, PlaceInFile) and place.pick.is_of(home.path):
        place.pick.changed_games.pop(place.game_index, None)
        document.place_in_file = place.pick.read_again(home, before)
