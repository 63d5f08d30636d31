"""Saving, opening and copying."""

from engines.game import AnyGame
from engines.storage import appending
from engines.storage.guard import ABSENT, Stamp, check_writable
from engines.storage.text import pgn_writer, transcript
from tui.control.commands.group import CommandGroup
from tui.control.opened import Opened


class FileCommands(CommandGroup):
    def save(self, name: str) -> None:
        return self.save_as(name, self._game) if name else self._frontend.ask_save_name()

    def save_as(self, name: str, game: AnyGame) -> None:
        """At a table, a rematch may take the tab while a question about this is open."""
        tab = self._controller.tab
        path = self._controller.folder.path_for(name, game)
        as_asked = Stamp.of(path)

        def write() -> None:
            kept = self._controller.folder.save(game, path, as_asked)
            if path.suffix.lower() == ".txt":
                tab.notice = f"Wrote the main line only, to {path.name}."
            else:
                tab.notice = f"Saved as {path.name}."
                if game is tab.game:
                    tab.note_file(path)
            if kept:
                tab.notice += f" The old file is kept/{kept.name}."

        def append() -> None:
            appending.append(game, path, self._controller.encoding)
            tab.notice = f"Added to the end of {path.name}."

        if as_asked == ABSENT:
            return write()
        check_writable(path)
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
        return self._controller.open(Opened.of_path(path, self._controller.encoding))
