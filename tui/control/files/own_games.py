"""What the list of the player's games and the list of the trash share."""

import time
from abc import abstractmethod
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from itertools import islice

from engines.core.text import folded, matcher
from engines.explorer.digests import Digest
from engines.explorer.game_filter import GameFilter
from engines.formats.errors import StorageError
from engines.formats.gamefile import GameFile, check_ordinary
from engines.formats.source import Entry
from engines.progress.index import Listed
from engines.storage.appending import holds_several_games
from tui.control.actions import RefusedError
from tui.control.files.game_rows import row_for, words_for
from tui.control.files.preview_list import (
    LOADING_SLICE,
    MAX_PREVIEW_LENGTH,
    Finder,
    PickWithPreviews,
)
from tui.control.prompts import Answer, Row, Way

_FIRST_PAGE = 20  # Games that are looked at before a list shows, however slow that is.


class OwnGame:
    """A listed game of the player's. It keeps its number, whatever is filtered out or removed."""

    def __init__(self, number: int, listed: Listed, encoding: str) -> None:
        self.number, self.listed, self._encoding = number, listed, encoding
        self.row = row_for(number, listed)
        self.words = words_for(listed, self.row)

    def find(self) -> tuple[GameFile, Entry]:
        """Return the game's file and its entry there, or raise `StorageError`."""
        check_ordinary(path := self.listed.path)
        file = GameFile.open(path, self._encoding)
        if not (entry := next(islice(file, max(self.listed.number - 1, 0), None), None)):
            raise StorageError("the game is no longer there", file=path.name)
        return file, entry

    def find_whole(self) -> tuple[GameFile, Entry]:
        """Like `find`, but refuse a row that stands for a file of several games."""
        listed, found = self.listed, self.find()
        if not listed.summary.game and holds_several_games(listed.path):
            raise StorageError("it holds several games, so open it first", file=listed.path.name)
        return found

    def fits(self, game_filter: GameFilter) -> bool:
        """Whether the game fits. Its file is read only if its row does not settle that."""
        if game_filter.is_found_in(self.words):
            return True
        return game_filter.may_fit(self.words) and game_filter.fits(self._digest)

    @cached_property
    def _digest(self) -> Digest:
        if self.listed.summary.game:
            with suppress(StorageError):
                file, entry = self.find()
                if len(entry.raw) <= MAX_PREVIEW_LENGTH:
                    return Digest.of_game(file.load(entry), self.number, self.words)
        return Digest(None, folded(self.words))


class OwnGamesPick(PickWithPreviews):
    """Shows games of any kind as they are fetched, below a few ways to other lists."""

    def __init__(self, games: Iterator[Listed], encoding: str, typed: str = "") -> None:
        super().__init__()
        self._source = (OwnGame(number, each, encoding) for number, each in enumerate(games, 1))
        self._games: list[OwnGame] = []
        self._shown: list[OwnGame] = []
        self._ways: list[Way] = []
        self._filtered = 0  # How many games the filter has been asked about.
        self._filter_by(typed)

    @abstractmethod
    def answer_for(self, game: OwnGame) -> Answer | None:
        """Return what Enter does to a game."""

    @property
    def count(self) -> int:
        return len(self._ways) + len(self._shown)

    @property
    def has_games(self) -> bool:
        return bool(self._shown)

    def row(self, place: int) -> Row:
        ways = len(self._ways)
        return self._ways[place].row if place < ways else self._shown[place - ways].row

    def narrow(self, typed: str) -> None:
        if typed.strip() != self.typed.strip():
            self._filter_by(typed)

    def load_more(self) -> None:
        deadline = time.monotonic() + LOADING_SLICE
        while self.is_loading and (self._filtered < _FIRST_PAGE or time.monotonic() < deadline):
            self.is_loading = self._has_game(self._filtered)
            if self.is_loading:
                if (game := self._games[self._filtered]).fits(self._filter):
                    self._shown.append(game)
                self._filtered += 1

    def choose(self, typed: str) -> Answer | None:
        if self.place < len(self._ways):
            return self._ways[self.place].answer
        return self.answer_for(self.chosen())

    def go_to_number(self, number: int) -> bool:
        for typed in (self.typed, ""):  # The filter stays if it shows that game.
            self.narrow(typed)
            self.load_until(lambda: self._filtered >= number)
            numbers = [game.number for game in self._shown]
            if number in numbers:
                self.place = len(self._ways) + numbers.index(number)
                return True
        return False

    def chosen(self) -> OwnGame:
        """Return the game of the chosen row, or raise `RefusedError`."""
        if len(self._ways) <= self.place < self.count:
            return self._shown[self.place - len(self._ways)]
        if self.place < len(self._ways):
            is_table = self._ways[self.place].table_id
            raise RefusedError("It is still at its table." if is_table else "Choose a game first.")
        raise RefusedError("No game fits so far." if self.is_loading else "No game fits.")

    def chosen_game(self) -> tuple[GameFile, Entry] | None:
        return None if self.place < len(self._ways) else self.chosen().find()

    def selection(self) -> Iterator[Finder | None]:
        wanted = self._filter
        return (game.find_whole if game.fits(wanted) else None for game in self._all_games())

    def drop(self, game: OwnGame) -> None:
        """Take the chosen game off the list, and choose the one that takes its place."""
        place = self.place - len(self._ways)
        self._games.remove(game)
        self._shown.remove(game)
        self._filtered -= 1
        self._ways = self._fitting_ways()
        self.place = max(min(len(self._ways) + place, self.count - 1), 0)

    def _filter_by(self, typed: str) -> None:
        self.typed, self.news, self._matches = typed, "", matcher(typed)
        self._filter = GameFilter(typed)
        self._ways, self._shown, self._filtered = self._fitting_ways(), [], 0
        self.is_loading = True
        self.load_more()
        begins_with_a_table = self._ways and self._ways[0].table_id
        self.place = len(self._ways) if self._shown and not begins_with_a_table else 0

    def _fitting_ways(self) -> list[Way]:
        return [way for way in self.ways() if self._matches(way.row.title)]

    def _has_game(self, index: int) -> bool:
        """Whether there is a game at this index, after fetching one more if need be."""
        if index == len(self._games):
            self._games += islice(self._source, 1)
        return index < len(self._games)

    def _all_games(self) -> Iterator[OwnGame]:
        index = 0
        while self._has_game(index):
            yield self._games[index]
            index += 1
