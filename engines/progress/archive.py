"""Writing each finished game to the folder of finished games, once and without being asked."""

import re
from contextlib import suppress
from pathlib import Path

from engines.core.board import UNFINISHED, Side
from engines.core.game import AnyGame
from engines.formats.errors import StorageError
from engines.formats.gamefile import load
from engines.formats.journal import header_of
from engines.formats.rebuilding import PARTIAL_TAG
from engines.formats.tags import TABLE
from engines.progress import results
from engines.progress.results import FINISHED, ID, Help
from engines.storage.atomic import atomic_write
from engines.storage.folder import SavesFolder, make_folder
from engines.storage.guard import ABSENT, Stamp
from engines.storage.origins import comes_from, is_in_its_file, note_origin
from engines.storage.snapshot import Snapshot


class Archivist:
    """Follows one game: notes in its tags how it has gone, and keeps its file up to date."""

    def __init__(self, folder: SavesFolder, game: AnyGame) -> None:
        self._folder, self._game = folder, game
        self._end = game.history.end
        self._is_played_here = False
        self._written: object = None

    @property
    def is_behind(self) -> bool:
        """Whether the game is finished, and may have changed since `write` last looked."""
        game = self._game
        is_finished = ID in game.tags and game.result != UNFINISHED and PARTIAL_TAG not in game.tags
        return is_finished and self._written != self._state()

    def observe(self) -> bool:
        """Bring the game's tags up to date. Returns whether it has just ended."""
        game, old_end = self._game, self._end
        self._end = end = game.history.end
        side = results.own_side(game)
        # A table's game becomes a record as it ends. No other record is being played.
        is_over_at_table = TABLE in game.tags and ID not in game.tags and end is not old_end
        if side is None:
            return False
        if game.is_record and not is_over_at_table:
            if ID in game.tags and end is not old_end:  # Its result or its moves have been edited.
                results.add_help(game, Help.UNDO)
            return False
        if is_over_at_table and self._adopt_earlier_record(side):
            self._is_played_here = False
            return False
        self._is_played_here = True
        if end is old_end:
            if ID not in game.tags and (older := results.result_of(game)):
                results.note_result(game, older)
            return False
        if next((node for node in end.ancestors() if node.ply <= old_end.ply), None) is not old_end:
            results.add_help(game, Help.UNDO)
        outcome = game.outcome_at(end)
        if outcome and not outcome.reason:  # The result was only typed in.
            results.add_help(game, Help.UNDO)
        if outcome:
            results.note_ending(game, side)
        return outcome is not None

    def write(self) -> None:
        """Write the game, if it is finished and its file is behind. Raises `StorageError`."""
        if self.is_behind:
            self._write(self._folder, self._game)
            self._written = self._state()

    def _adopt_earlier_record(self, side: Side) -> bool:
        """Take the tags of this table's game if it was recorded before the player came back."""
        game = self._game
        if not (result := results.result_of(game)):
            return False
        for path in self._folder.finished.glob(f"*/{_file_name(game, result.id)}"):
            with suppress(StorageError):
                if (earlier := results.result_of(load(path))) and earlier.side == side:
                    results.note_result(game, earlier)
                    return True
        return False

    def _state(self) -> object:
        return self._game.history.revision, header_of(self._game)

    def _write(self, folder: SavesFolder, game: AnyGame) -> None:
        path = path_of(folder, game)
        is_own_file = comes_from(folder, game, path)
        if is_in_its_file(folder, game) if is_own_file else not self._is_played_here:
            return
        folder.check_room(is_unasked=True)
        if not is_own_file and Stamp.of(path) != ABSENT:
            folder.keep_file(path)  # Another copy of the game wrote it, and it may hold more.
        make_folder(path.parent)
        with atomic_write(path) as file:
            file.write(Snapshot.of(game).data)
        note_origin(folder, game, path, Stamp.of(path))


def path_of(folder: SavesFolder, game: AnyGame) -> Path:
    """Return where a finished game belongs. A folder for each month keeps every one small."""
    month = re.match("[0-9]{4}-[0-9]{2}", game.tags.get(FINISHED, ""))
    return folder.finished / (month[0] if month else "undated") / _file_name(game, game.tags[ID])


def _file_name(game: AnyGame, game_id: str) -> str:
    harmless = re.sub("[^0-9A-Za-z-]", "", game_id)[:40]  # The tag may have come from any file.
    return f"{game.name}-{harmless}.json"
