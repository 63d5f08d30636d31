"""What the lists of files and of games share."""

from abc import abstractmethod

from engines.formats.errors import StorageError
from engines.formats.gamefile import GameFile
from engines.formats.source import Entry
from tui.control.prompts import Pick
from tui.control.view.state import BoardState

LOADING_SLICE = 0.01  # Seconds of work between keys.
MAX_PREVIEW_LENGTH = 100_000  # Characters. Reading more would hold up the keys.


class PickWithPreviews(Pick):
    """A list that shows the last position of the chosen game."""

    @abstractmethod
    def chosen_game(self) -> tuple[GameFile, Entry] | None:
        """Return where the game of the chosen row is, if that row has one."""

    def preview(self) -> tuple[BoardState | None, str]:
        game, fault = None, ""
        try:
            found = self.chosen_game() if self.place < self.count else None
            if found and len(found[1].raw) <= MAX_PREVIEW_LENGTH:
                game = found[0].load(found[1])
        except StorageError as error:
            game, fault = error.partial, str(error)
        return BoardState.of(game) if game else None, fault
