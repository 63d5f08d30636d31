"""The list of the explored games that reach a position."""

import time
from collections.abc import Callable, Iterator
from typing import NamedTuple

from engines.explorer.game_filter import GameFilter
from engines.formats.errors import StorageError
from engines.formats.gamefile import GameFile
from engines.formats.source import Entry
from tui.control.actions import require
from tui.control.files.preview_list import LOADING_SLICE, PATIENCE, Finder, PickWithPreviews
from tui.control.prompts import Answer, Row


class GameHere(NamedTuple):
    """An explored game that reaches the position: its row, and how to find, filter and open it."""

    row: Row
    find: Finder
    fits: Callable[[GameFilter], bool]
    open: Answer  # At the position.


class GamesHerePick(PickWithPreviews):
    """Lists the games that reach a position. It fills as they are found in their files."""

    placeholder = "Type a player, an event or an opening"

    def __init__(self, games: Iterator[GameHere | None], how_many: str) -> None:
        super().__init__()
        self._source, self._how_many = games, how_many
        self._games: list[GameHere] = []
        self._filter_by("")

    @property
    def title(self) -> str:
        return f"Games: {self._how_many}"

    @property
    def count(self) -> int:
        return len(self._shown)

    def row(self, place: int) -> Row:
        return self._shown[place].row

    def narrow(self, typed: str) -> None:
        if typed != self.typed:
            self._filter_by(typed)

    def choose(self, typed: str) -> Answer:
        self.load_until(lambda: self.place < self.count, PATIENCE)
        require(self.place < self.count, f"No game fits{' so far' if self.is_loading else ''}.")
        return self._shown[self.place].open

    def go_to_number(self, number: int) -> bool:
        self.narrow("")
        self.load_until(lambda: self.count > 0 and _number_of(self._shown[-1]) >= number)
        numbers = list(map(_number_of, self._shown))
        if number in numbers:
            self.place = numbers.index(number)
        return number in numbers

    def chosen_game(self) -> tuple[GameFile, Entry]:
        return self._shown[self.place].find()

    def load_more(self) -> None:
        deadline = time.monotonic() + LOADING_SLICE
        while self.is_loading and time.monotonic() < deadline:
            if self._filtered == len(self._games):
                self._fetch()
                continue
            if (game := self._games[self._filtered]).fits(self._filter):
                self._shown.append(game)
            self._filtered += 1

    def _fetch(self) -> None:
        try:
            if game := next(self._source):
                self._games.append(game)
        except StopIteration:
            self.is_loading = False
        except StorageError as error:
            self.complaint = str(error)

    def _filter_by(self, typed: str) -> None:
        self.typed, self._filter, self.place, self.is_loading = typed, GameFilter(typed), 0, True
        self._shown: list[GameHere] = []
        self._filtered = 0  # How many games the filter has been asked about.
        self.load_more()


def _number_of(game: GameHere) -> int:
    return int(game.row.title.partition(".")[0])
