"""What the lists of files and of games share."""

from abc import abstractmethod
from collections.abc import Callable, Iterator

from engines.formats.errors import StorageError
from engines.formats.gamefile import GameFile
from engines.formats.source import Entry
from tui.control.prompts import Pick
from tui.control.view.state import BoardState

LOADING_SLICE = 0.01  # Seconds of work between keys.
PATIENCE = 0.3  # Seconds that a key waits for a game that the list has not come to yet.
MAX_PREVIEW_LENGTH = 100_000  # Characters. Reading more would hold up the keys.

Finder = Callable[[], tuple[GameFile, Entry]]  # It finds a game, or raises `StorageError`.


class PickWithPreviews(Pick):
    """A list that shows the last position of the chosen game."""

    @abstractmethod
    def chosen_game(self) -> tuple[GameFile, Entry] | None:
        """Return where the game of the chosen row is, if that row has one."""

    @property
    def has_games(self) -> bool:
        return bool(self.count)

    def selection(self) -> Iterator[Finder | None]:
        """Go through all the games with the present filter, whatever becomes of the list.

        One that does not fit is None, so that the caller can rest between any two.
        """
        return iter(())

    def preview(self) -> tuple[BoardState | None, str]:
        game, fault = None, ""
        try:
            found = self.chosen_game() if self.place < self.count else None
            if found and len(found[1].raw) <= MAX_PREVIEW_LENGTH:
                game = found[0].load(found[1])
        except StorageError as error:
            game, fault = error.partial, str(error)
        return BoardState.of(game) if game else None, fault
