"""One tab's game, and keeping it safe."""

import os
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Any

from engines.game import AnyGame
from engines.history import Command, MoveCommand
from engines.storage.autosave import Autosave
from engines.storage.errors import StorageError
from engines.storage.folder import SavesFolder
from engines.storage.writing import save
from tui.control.lineup import Seat, set_up


class Tab:
    def __init__(self, folder: SavesFolder, game_name: str, level: int) -> None:
        self.notice = ""  # Stays until the player next acts.
        self.refusal = ""  # Stays until anything happens.
        self.warning = ""  # Stays for as long as it is true.
        self.file: Path | None = None  # Where this game was last saved or opened.
        self.deleted: list[tuple[Command[Any], int]] = []  # Variations, with their places.
        self.recorded: set[Command[Any]] = set()  # Moves of a record that is being played on.
        self.retried: MoveCommand[Any] | None = (
            None  # The mistake that a better move is sought for.
        )
        self.shows_review = False
        self.autosave = Autosave(folder, game_name)
        self._folder = folder
        self._to_keep: list[AnyGame] = []
        self.game = self._resumed() or set_up(game_name, (Seat(), Seat(level)))
        self._written = (self.game, self.game.history.current)

    def replace(self, game: AnyGame, file: Path | None = None) -> None:
        """Show another game. The old one is put away first, unless nothing happened in it."""
        start = self.game.history.start
        if start.children or start.comment:
            self._to_keep.append(self.game)
        self.game, self.file = game, file
        self.deleted, self.recorded, self.shows_review = [], set(), False
        self.persist()

    def name_to_offer(self) -> str:
        """For saving: the save that this game came from, or else a new name."""
        if self.file and self.file.parent == self._folder.path:
            return self.file.name
        return self._folder.unused_name(self.game)

    def keep_a_copy(self) -> None:
        """Before a change that takes something out of the game."""
        self._folder.keep(self.game)

    def persist(self, *, was_edited: bool = False) -> None:
        """Write what has changed. An edit is any change but moving and looking about."""
        now = (self.game, self.game.history.current)
        if now == self._written and not (was_edited or self.warning):
            return
        self._written = now
        was_displaced = self.autosave.is_displaced
        try:
            while self._to_keep:
                self._folder.keep(self._to_keep[0])
                del self._to_keep[0]
                self.notice = f"{self.notice} The last game is in the kept folder.".strip()
            if was_edited or self.warning:
                self.autosave.rewrite(self.game)
            else:
                self.autosave.record(self.game)
        except StorageError as error:
            self.warning = f"Not saved: {error.reason} in {self._folder.path}."
        else:
            self.warning = ""
        if self.autosave.is_displaced and not was_displaced:
            self.notice = "Another Parlour has this game now. Yours goes on in the kept folder."

    def rescue(self) -> list[Path]:
        """Put whatever the saves folder would not take among the temporary files."""
        paths = []
        for game in (*self._to_keep, self.game) if self.warning else ():
            with suppress(OSError, StorageError):
                descriptor, name = tempfile.mkstemp(".json", f"parlour-{game.name}-")
                os.close(descriptor)
                save(game, name)
                paths.append(Path(name))
        return paths

    def _resumed(self) -> AnyGame | None:
        try:
            return self.autosave.resume()
        except StorageError as error:
            self.notice = f"The last game could not be resumed. {error}"
            return None
