"""One tab's game, with the file that it came from and its place on disk."""

from itertools import takewhile
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol
from weakref import WeakKeyDictionary

from engines.core.annotations import NO_ANNOTATIONS
from engines.core.board import Outcome, Side
from engines.core.game import AnyGame
from engines.core.tree import GameNode, MoveNode
from engines.formats.errors import StorageError
from engines.formats.tags import UNKNOWN, spent_on_turn
from engines.progress.archive import Archivist, path_of
from engines.progress.scorer import Scorer
from engines.storage.autosave import Autosave
from engines.storage.comparing import includes
from engines.storage.folder import SavesFolder
from engines.storage.guard import ABSENT, Stamp
from engines.storage.origins import forget_origin, is_in_its_file, note_origin
from engines.storage.snapshot import Snapshot
from tui.control.new_game.game_setup import Seat, set_up
from tui.control.new_game.levels import Level
from tui.control.prompts import Pick
from tui.control.tab.edits import Edits
from tui.control.tab.level_advice import advice_after
from tui.control.tab.messages import Messages

if TYPE_CHECKING:
    from engines.storage.in_place import Place


class ListEntry(Protocol):
    """A game's place in a list of several."""

    @property
    def pick(self) -> Pick:
        """The list."""

    @property
    def label(self) -> str:
        """Such as "game 3 of 10"."""

    def hold_changed(self, game: AnyGame) -> None:
        """Keep the game as the player has left it, for when they come back to it."""


class _Replaced(NamedTuple):
    """A game that undo would bring back, with where it came from."""

    game: AnyGame
    file: Path | None
    stamp: Stamp
    place_in_file: ListEntry | None
    home: "Place | None"
    by: GameNode[Any]  # The position at which the next game was first shown.


class Document:
    """Holds a game and keeps it saved. What can be done to that game is up to the tab's `Mode`."""

    def __init__(
        self, folder: SavesFolder, game_name: str, level: Level, messages: Messages
    ) -> None:
        """`level` is the computer's, if there is no game to resume."""
        self._messages = messages
        self.warning = ""  # It stays for as long as the game is not on disk.
        self.file: Path | None = None  # Where this game was last saved or opened.
        self.place_in_file: ListEntry | None = None  # If it was picked from a file of several.
        self.home: Place | None = None  # Where `save` offers to put it back.
        self.autosave = Autosave(folder, game_name)
        self._folder = folder
        self._stamp = ABSENT  # Of `file`, when it last held this game.
        self._to_keep: list[Snapshot] = []
        self._copies = WeakKeyDictionary[AnyGame, Path]()  # Each game's copy in the kept folder.
        self._left: dict[Snapshot, AnyGame] = {}  # Replaced games whose copies are in `_to_keep`.
        self._replaced: _Replaced | None = None
        self._hold(self._resumed() or set_up(game_name, (Seat(), Seat(level))))
        self._saved_state = self._state()

    def _hold(self, game: AnyGame) -> None:
        self.game, self.edits, self._scorer = game, Edits(game), Scorer(game)
        self._archivist = Archivist(self._folder, game)
        self._scorecard = game.scorecard  # As `persist` last saw it.

    def replace(self, game: AnyGame, file: Path | None = None) -> None:
        """Hold another game. A copy of the old one is kept, if anything would be lost."""
        old, self._replaced = self.game, None
        holds_more = _holds_more(old, than=game)
        if holds_more and not (old.table or game.table or includes(game, old)):
            origin = self.file, self._stamp, self.place_in_file, self.home
            self._replaced = _Replaced(old, *origin, by=game.history.current)
        if holds_more and not is_in_its_file(self._folder, self.game):
            self.keep_a_copy()
            self._left[self._to_keep[-1]] = old
            if place := self.place_in_file:
                place.hold_changed(self.game)
        forget_origin(self._folder, game)
        self._hold(game)
        self.note_file(file)
        if file and file.parent == self._folder.settled(self._folder.kept):
            self._copies[game] = file
        self.place_in_file = self.home = None

    @property
    def can_bring_back_game(self) -> bool:
        """Whether a game has just been replaced: only the computer has moved in the new one."""
        if not (replaced := self._replaced):
            return False
        line = self.game.history.current.ancestors()
        return all(
            isinstance(node, MoveNode) and not self.game.players[node.side].is_at_keyboard
            for node in takewhile(lambda node: node is not replaced.by, line)
        )

    def bring_back_game(self) -> None:
        """Undo the last `replace`, and restore where that game came from."""
        assert self._replaced
        replaced = self._replaced
        self.replace(replaced.game)
        self.forget_replaced_game()
        self.file, self._stamp = replaced.file, replaced.stamp
        self.place_in_file, self.home = replaced.place_in_file, replaced.home
        self._messages.tell("Brought the last game back.")

    def forget_replaced_game(self) -> None:
        self._replaced = None

    def note_result(self, side: Side, outcome: Outcome) -> None:
        """Record how a game that is refereed elsewhere has ended, unless that is known."""
        if not self.game.scorecard.id:
            self._scorer.close(side, outcome)
            self._archivist.adopt_earlier_scorecard()

    def note_file(self, file: Path | None) -> None:
        """Note that a file holds this game, and no more, as it is now."""
        self.file, self._stamp = file, Stamp.of(file) if file else ABSENT

    def note_saved(self, file: Path) -> None:
        """Note that the game has just been saved whole. It needs no copy until it changes."""
        self._drop_outgrown_copy(self.game, file)
        if not is_in_its_file(self._folder, self.game):
            note_origin(self._folder, self.game, self._folder.settled(file), Stamp.of(file))

    def follow_file(self, old: Path, new: Path) -> None:
        """Note that a file has been renamed."""
        old, new = self._folder.settled(old), self._folder.settled(new)
        if self.file == old:
            self.file = new
            self._stamp = self._stamp.after_renaming(new)
        if self.home and self.home.path == old:
            self.home = self.home._replace(path=new, stamp=self.home.stamp.after_renaming(new))

    def has_changed_elsewhere(self, file: Path) -> bool:
        """Whether a file was this game's, and has been written by something else since."""
        return self.file == self._folder.settled(file) and Stamp.of(file) != self._stamp

    def save_unasked(self) -> Path:
        """Save the game where that can replace nothing else, and return the path."""
        path = self._folder.save_unasked(self.game, self.file, self._stamp)
        self.note_file(path)
        self.note_saved(path)
        return path

    def name_to_offer(self) -> str:
        """Return the name of the save that this game came from, or else an unused one."""
        if self.file and self.file.parent == self._folder.path:
            return self.file.name
        return self._folder.unused_name(self.game)

    def keep_a_copy(self) -> None:
        """Copy the game as it is now. `persist` puts the copy in the kept folder."""
        self._to_keep.append(Snapshot.of(self.game))

    def persist(self) -> None:
        """Write whatever has changed. If that fails, `warning` says why."""
        self._scorer.note_edits()
        if not self.can_bring_back_game:
            self.forget_replaced_game()
        card, earlier = self.game.scorecard, self._scorecard
        self._scorecard = card
        if card.finished != earlier.finished and (advice := advice_after(self._folder, self.game)):
            self._messages.tell_aside(advice)
        state = self._state()
        is_behind = (
            self.warning or self._to_keep or self.autosave.is_gone or self._archivist.is_behind
        )
        if state == self._saved_state and not is_behind:
            return
        self._saved_state = state
        try:
            self._write()
        except StorageError as error:
            self.warning = f"Not saved: {error.reason} in {self._folder.path}."
        else:
            self.warning = ""

    def rescue(self, folder: Path | None) -> list[Path | None]:
        """Write each unsaved game to another folder. Returns its path, or None if that fails."""
        unsaved = [*self._to_keep, Snapshot.of(self.game)] if self.warning else []
        return [folder and snapshot.rescue(folder) for snapshot in unsaved]

    def _write(self) -> None:
        while self._to_keep:
            path = self._folder.keep(self._to_keep[0])
            if left := self._left.pop(self._to_keep.pop(0), None):
                self._drop_outgrown_copy(left, path)
                self._copies[left] = path
            if not (self._to_keep or self.edits.next_to_undo):
                how = "Undo or open brings" if self.can_bring_back_game else "Open brings"
                self._messages.tell_also(f"The last game is among your games. {how} it back.")
        was_displaced = self.autosave.is_displaced
        self.autosave.follow(self.game)
        # At a table the logs hold the game, so it does not matter which copy has the autosave.
        if self.autosave.is_displaced and not (was_displaced or self.game.table):
            self._messages.tell(
                "Another Parlour has this game now. Yours goes on as a copy, which open lists."
            )
        self._archivist.write()  # After the autosave, so that a kill cannot give it a second id.
        if self.game.scorecard.is_closed:
            self._drop_outgrown_copy(self.game, path_of(self._folder, self.game))

    def _drop_outgrown_copy(self, game: AnyGame, newer: Path) -> None:
        """Remove a game's copy from the kept folder, if a newer file has all that it held."""
        if copy := self._copies.pop(game, None):
            self._folder.drop_if_included(copy, newer)

    def _state(self) -> object:
        """Return a value that changes whenever there is something new to save."""
        game, history = self.game, self.game.history
        return game, history.revision, history.current, spent_on_turn(game)

    def _resumed(self) -> AnyGame | None:
        try:
            return self.autosave.resume()
        except StorageError as error:
            how = "was resumed up to a damaged line" if error.partial else "could not be resumed"
            self._messages.tell(f"The last game {how}. {error}")
            return error.partial


def _has_details(game: AnyGame) -> bool:
    """Whether a game is a record whose players are named, or that has tags."""
    names = {player.name for player in game.players} - {UNKNOWN, *game.type.side_names}
    return game.is_record and bool(game.tags or names)


def _holds_more(game: AnyGame, than: AnyGame) -> bool:
    """Whether a game has moves or notes, or is a record with details or a position of its own."""
    start = game.history.start
    is_set_up = game.is_record and game.start_position not in ("", than.start_position)
    has_notes = start.annotations != NO_ANNOTATIONS
    return bool(start.children or has_notes or is_set_up or _has_details(game))
