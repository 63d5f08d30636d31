"""One tab's game: keeping it on disk, and what the player has been told about it."""

from itertools import takewhile
from pathlib import Path
from typing import Any, NamedTuple

from engines.core.annotations import NO_ANNOTATIONS
from engines.core.board import Outcome, Side
from engines.core.game import AnyGame
from engines.core.tree import GameNode, MoveNode
from engines.formats.errors import StorageError
from engines.formats.tags import UNKNOWN, spent_on_turn
from engines.progress.archive import Archivist
from engines.progress.scorer import Scorer
from engines.storage.autosave import Autosave
from engines.storage.comparing import includes
from engines.storage.folder import SavesFolder
from engines.storage.guard import ABSENT, Stamp
from engines.storage.origins import forget_origin, is_in_its_file
from engines.storage.snapshot import Snapshot
from tui.control.edits import Edits
from tui.control.lineup import Seat, set_up
from tui.control.picks.game import PlaceInFile
from tui.control.premove import Premove
from tui.control.streak import advice_after
from tui.control.view_state import Message


class _Replaced(NamedTuple):
    """A game that undo would bring back, with where it came from."""

    game: AnyGame
    file: Path | None
    stamp: Stamp
    place_in_file: PlaceInFile | None
    by: GameNode[Any]  # The position at which the next game was first shown.


class Tab:
    """Holds one kind of game. What can be done to that game is up to the tab's `Mode`."""

    def __init__(self, folder: SavesFolder, game_name: str, level: int) -> None:
        self.notices: tuple[Message, ...] = ()  # They stay until the player next acts.
        self.refusal: Message | None = None  # It stays until anything happens.
        self.warning = ""  # It stays for as long as the game is not on disk.
        self.file: Path | None = None  # Where this game was last saved or opened.
        self.place_in_file: PlaceInFile | None = None  # If it was picked from a file of several.
        self.is_flipped = False  # Whether the player has turned the board from its usual way round.
        self.shows_review = False
        self.premove: Premove | None = None
        self.autosave = Autosave(folder, game_name)
        self._folder = folder
        self._stamp = ABSENT  # Of `file`, when it last held this game.
        self._to_keep: list[Snapshot] = []
        self._replaced: _Replaced | None = None
        self._hold(self._resumed() or set_up(game_name, (Seat(), Seat(level))))
        self._saved_state = self._state()

    def _hold(self, game: AnyGame) -> None:
        self.game, self.edits, self._scorer = game, Edits(game), Scorer(game)
        self._archivist = Archivist(self._folder, game)
        self._scorecard = game.scorecard  # As `persist` last saw it.

    # Messages.

    def tell(self, text: str, without_panels: str = "") -> Message:
        """Show a notice in place of any others, and return it."""
        message = Message(text, without_panels=without_panels)
        self.notices = (message,) if text else ()
        return message

    def tell_also(self, text: str) -> None:
        self.notices += (Message(text),)

    def tell_aside(self, text: str) -> None:
        """Show a notice that leaves the last move in view."""
        self.notices += (Message(text, is_aside=True),)

    def withdraw(self, message: Message | None) -> None:
        self.notices = tuple(each for each in self.notices if each is not message)

    def refuse(self, reason: str) -> None:
        """Say why something was not done. An empty reason clears the last one."""
        self.refusal = Message(reason) if reason else None

    def clear_messages(self) -> None:
        self.notices, self.refusal = (), None

    def drop_premove(self) -> None:
        self.premove = None

    # The game and its files.

    def replace(self, game: AnyGame, file: Path | None = None) -> None:
        """Hold another game. The old one goes to the kept folder, if anything would be lost."""
        old, self._replaced = self.game, None
        holds_more = _holds_more(old, than=game)
        if holds_more and not (old.table or game.table or includes(game, old)):
            origin = self.file, self._stamp, self.place_in_file
            self._replaced = _Replaced(old, *origin, by=game.history.current)
        if holds_more and not is_in_its_file(self._folder, self.game):
            self.keep_a_copy()
            if place := self.place_in_file:
                place.pick.changed_games[place.game_index] = self.game
        forget_origin(self._folder, game)
        self._hold(game)
        self.note_file(file)
        self.place_in_file, self.shows_review, self.is_flipped = None, False, False
        self.premove = None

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
        """Hold the game again that has just been replaced."""
        assert self._replaced
        game, file, stamp, place, _ = self._replaced
        self.replace(game)
        self.file, self._stamp, self.place_in_file, self._replaced = file, stamp, place, None
        self.tell("Brought the last game back.")

    def forget_replaced_game(self) -> None:
        self._replaced = None

    def note_result_at_table(self, side: Side, outcome: Outcome) -> None:
        """Record how a table's game has ended for the player on a side, unless that is known."""
        if not self.game.scorecard.id:
            self._scorer.close(side, outcome)
            self._archivist.adopt_earlier_scorecard()

    def note_file(self, file: Path | None) -> None:
        """Note that a file holds this game, and no more, as it is now."""
        self.file, self._stamp = file, Stamp.of(file) if file else ABSENT

    def save_unasked(self) -> Path:
        """Save the game where that can replace nothing else, and return the path."""
        path = self._folder.save_unasked(self.game, self.file, self._stamp)
        self.note_file(path)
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
            self.tell_aside(advice)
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
            self._folder.keep(self._to_keep[0])
            del self._to_keep[0]
            if not (self._to_keep or self.edits.next_to_undo):
                way_back = " Undo brings it back." if self.can_bring_back_game else ""
                self.tell_also(f"The last game is in the kept folder.{way_back}")
        was_displaced = self.autosave.is_displaced
        self.autosave.follow(self.game)
        # At a table the logs hold the game, so it does not matter which copy has the autosave.
        if self.autosave.is_displaced and not (was_displaced or self.game.table):
            self.tell("Another Parlour has this game now. Yours goes on in the kept folder.")
        self._archivist.write()  # After the autosave, so that a kill cannot give it a second id.

    def _state(self) -> object:
        game, history = self.game, self.game.history
        return game, history.revision, history.current, spent_on_turn(game)

    def _resumed(self) -> AnyGame | None:
        try:
            return self.autosave.resume()
        except StorageError as error:
            how = "was resumed up to a damaged line" if error.partial else "could not be resumed"
            self.tell(f"The last game {how}. {error}")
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
