"""Saving, opening and copying."""

from engines.storage import appending, writing
from engines.storage.folder import make_folder
from engines.storage.text import pgn_writer, transcript
from tui.control.commands.group import CommandGroup
from tui.control.opened import Opened


class FileCommands(CommandGroup):
    def save(self, name: str) -> None:
        if not name:
            return self._frontend.ask_save_name()
        tab = self._controller.tab
        path = self._controller.folder.path_for(name, tab.game)

        def write() -> None:
            make_folder(path.parent)
            writing.save(tab.game, path)
            if path.suffix.lower() == ".txt":
                tab.notice = f"Wrote the main line only, to {path.name}."
            else:
                tab.file, tab.notice = path, f"Saved as {path.name}."

        def append() -> None:
            appending.append(tab.game, path)
            tab.notice = f"Added to the end of {path.name}."

        if not writing.exists(path):
            return write()
        if not appending.holds_several_games(path):
            return self._frontend.confirm(f"Replace {path.name}?", write)
        appending.check_appendable(path)
        return self._frontend.confirm(f"{path.name} holds other games. Add this one?", append)

    def copy(self) -> None:
        game = self._game
        is_bare = game.moves_run_together and not transcript.leaves_out_notes(game)
        whole = transcript.write(game) if is_bare else pgn_writer.write(game)
        self._frontend.offer_copy(whole.strip(), transcript.write_position(game))

    def open(self, name: str) -> None:
        if not name:
            return self._frontend.ask_file()
        path = self._controller.folder.find(name, self._game)
        return self._controller.open(Opened.of_path(path))
