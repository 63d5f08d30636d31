"""One tab's game, and keeping it safe."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any

from engines.board import UNFINISHED
from engines.game import AnyGame
from engines.history import Command, MoveCommand
from engines.storage.autosave import Autosave
from engines.storage.errors import StorageError
from engines.storage.folder import SavesFolder, Snapshot
from engines.storage.guard import ABSENT, Stamp
from engines.storage.tags import spent_on_turn
from tui.control.actions import HowTo
from tui.control.lineup import Seat, set_up

if TYPE_CHECKING:
    from tui.control.tables.sitting import Sitting


class Tab:
    def __init__(self, folder: SavesFolder, game_name: str, level: int) -> None:
        self.notice = ""  # Stays until the player next acts.
        self.refusal = ""  # Stays until anything happens.
        self.warning = ""  # Stays for as long as it is true.
        self.file: Path | None = None  # Where this game was last saved or opened.
        self.deleted: list[tuple[Command[Any], int]] = []  # Variations, with their places.
        self.recorded: set[Command[Any]] = set()  # Moves of a record that is being played on.
        self.retried: MoveCommand[Any] | None = None  # A mistake that is being tried again.
        self.shows_review = False
        self.sitting: Sitting | None = None  # While its game is played at a table.
        self.autosave = Autosave(folder, game_name)
        self._folder = folder
        self._stamp = ABSENT  # Of `file`, when it last held this game.
        self._to_keep: list[Snapshot] = []
        self.game = self._resumed() or set_up(game_name, (Seat(), Seat(level)))
        self.is_paused = is_on_the_clock(self.game)  # Nobody is ready the moment that a game opens.
        self._written = self._state()

    @property
    def live_sitting(self) -> Sitting | None:
        """Its place at a table whose game has not ended."""
        return self.sitting if self.sitting and self.sitting.is_under_way else None

    @property
    def game_in_play(self) -> AnyGame:
        """Whose turn and clocks count. At a table they go on, wherever the player looks."""
        return sitting.game if (sitting := self.live_sitting) else self.game

    def standing(self, how_to: HowTo) -> str:
        """What holds for now, and the board does not show."""
        if self.sitting:
            return self.sitting.standing(how_to)
        return f"The clock is paused. {how_to('pause')} to go on." if self.is_paused else ""

    def leave_table(self, *, for_good: bool) -> None:
        """Leaving for good closes a table that nobody has joined."""
        if self.sitting:
            self.sitting.close(for_good=for_good)
        self.sitting = None

    def replace(self, game: AnyGame, file: Path | None = None) -> None:
        """Show another game. The old one is put away first, unless nothing happened in it."""
        start = self.game.history.start
        if start.children or start.comment:
            self.keep_a_copy()
        self.game = game
        self.note_file(file)
        self.deleted, self.recorded, self.shows_review = [], set(), False
        self.is_paused = is_on_the_clock(game)
        self.persist()

    def note_file(self, file: Path | None) -> None:
        """Note that a file holds this game, and no more, as it is now."""
        self.file, self._stamp = file, Stamp.of(file) if file else ABSENT

    def save_unasked(self) -> Path:
        path = self._folder.save_unasked(self.game, self.file, self._stamp)
        self.note_file(path)
        return path

    def name_to_offer(self) -> str:
        """For saving: the save that this game came from, or else a new name."""
        if self.file and self.file.parent == self._folder.path:
            return self.file.name
        return self._folder.unused_name(self.game)

    def keep_a_copy(self) -> None:
        """Call this before taking something out of the game. `persist` writes the copy first."""
        self._to_keep.append(Snapshot.of(self.game))

    def persist(self, *, was_edited: bool = False) -> None:
        """Write what has changed. An edit is any change but moving and looking about."""
        now = self._state()
        needs_rewrite = was_edited or self.warning or self.autosave.is_gone
        if now == self._written and not needs_rewrite:
            return
        self._written = now
        was_displaced = self.autosave.is_displaced
        try:
            while self._to_keep:
                self._folder.keep(self._to_keep[0])
                del self._to_keep[0]
                self.notice = f"{self.notice} The last game is in the kept folder.".strip()
            if needs_rewrite:
                self.autosave.rewrite(self.game)
            else:
                self.autosave.record(self.game)
        except StorageError as error:
            self.warning = f"Not saved: {error.reason} in {self._folder.path}."
        else:
            self.warning = ""
        if self.autosave.is_displaced and not (was_displaced or self.sitting):
            self.notice = "Another Parlour has this game now. Yours goes on in the kept folder."

    def rescue(self) -> list[Path | None]:
        """Put whatever the saves folder would not take among the temporary files."""
        unsaved = [*self._to_keep, Snapshot.of(self.game)] if self.warning else []
        return [snapshot.rescue() for snapshot in unsaved]

    def _state(self) -> object:
        return self.game, self.game.history.current, self.game.history.end, spent_on_turn(self.game)

    def _resumed(self) -> AnyGame | None:
        try:
            return self.autosave.resume()
        except StorageError as error:
            how = "was resumed up to a damaged line" if error.partial else "could not be resumed"
            self.notice = f"The last game {how}. {error}"
            return error.partial


def is_on_the_clock(game: AnyGame) -> bool:
    """Whether a game is timed, begun and unfinished."""
    is_under_way = game.history.start.children and game.result == UNFINISHED
    return bool(game.clock and is_under_way and not game.is_record)
