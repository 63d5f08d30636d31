"""Writing each finished game to the folder of finished games, once and without being asked."""

from contextlib import suppress
from pathlib import Path

from engines.core.game import AnyGame
from engines.formats.errors import StorageError
from engines.formats.gamefile import load
from engines.formats.rebuilding import PARTIAL_TAG
from engines.storage.atomic import atomic_write
from engines.storage.folder import SavesFolder
from engines.storage.guard import ABSENT, Stamp
from engines.storage.origins import comes_from, is_in_its_file, note_origin
from engines.storage.paths import make_folder
from engines.storage.snapshot import Snapshot
from engines.storage.trash import Trash, harmless_id
from engines.storage.writing import holds_more


class Archivist:
    """Keeps one game's file among the finished games up to date, while its scorecard is closed."""

    def __init__(self, folder: SavesFolder, game: AnyGame) -> None:
        self._folder, self._game = folder, game
        self._opened_with = game.scorecard if game.is_record else None
        self._written: int | None = None  # The revision that `write` last looked at.

    @property
    def is_behind(self) -> bool:
        """Whether the game is finished, and may have changed since `write` last looked."""
        is_finished = self._game.scorecard.is_closed and PARTIAL_TAG not in self._game.tags
        return is_finished and self._written != self._game.history.revision

    def write(self) -> None:
        """Write the game, if it is finished and its file is behind. Raises `StorageError`."""
        if self.is_behind:
            self._write(self._folder, self._game)
            self._written = self._game.history.revision

    def adopt_earlier_scorecard(self) -> None:
        """Take the scorecard of a table's game that was filed before the player came back to it."""
        game = self._game
        for path in self._folder.finished.glob(f"*/{_file_name(game)}"):
            with suppress(StorageError):
                if (earlier := load(path).scorecard).side is game.scorecard.side:
                    game.scorecard = self._opened_with = earlier

    def _write(self, folder: SavesFolder, game: AnyGame) -> None:
        if Trash(folder).has_result(game.scorecard):
            return
        path = path_of(folder, game)
        is_own_file = comes_from(folder, game, path)
        is_a_copy = game.scorecard == self._opened_with  # Perhaps an old one, or somebody else's.
        if is_in_its_file(folder, game) if is_own_file else is_a_copy:
            return
        folder.check_room(is_unasked=True)
        if not is_own_file and Stamp.of(path) != ABSENT and holds_more(path, than=game):
            folder.keep_file(path)  # Another copy of the game wrote it.
        make_folder(path.parent)
        with atomic_write(path) as file:
            file.write(Snapshot.of(game).data)
        note_origin(folder, game, path, Stamp.of(path))


def path_of(folder: SavesFolder, game: AnyGame) -> Path:
    """Return where a finished game belongs. A folder for each month keeps every one small."""
    return folder.finished / f"{game.scorecard.finished:%Y-%m}" / _file_name(game)


def _file_name(game: AnyGame) -> str:
    return f"{game.name}-{harmless_id(game.scorecard)}.json"
