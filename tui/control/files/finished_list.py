"""The list of a player's finished games."""

from collections.abc import Callable
from functools import partial
from itertools import islice

from engines.catalog import GAMES
from engines.core.text import matcher, printable
from engines.formats.errors import StorageError
from engines.formats.gamefile import GameFile, check_ordinary
from engines.formats.source import Entry
from engines.progress.index import GameIndex, Listed
from tui.control.actions import require
from tui.control.files.loaded_file import Opened
from tui.control.files.previews import PickWithPreviews
from tui.control.prompts import Answer, Row
from tui.control.view.sentences import level_in_words

_BATCH = 100  # Games that are fetched between keys.
_SCORES = {1: "won", 0.5: "drew", 0: "lost"}


class FinishedPick(PickWithPreviews):
    """Shows each game's opponent, and its result from the player's side."""

    placeholder = "Type to filter, such as: chess lost"

    def __init__(
        self, index: GameIndex, encoding: str, open_game: Callable[[Opened], None]
    ) -> None:
        super().__init__()
        self._index, self._encoding, self._open_game = index, encoding, open_game
        self._games: list[tuple[Listed, Row]] = []
        self._shown: list[tuple[Listed, Row]] = []
        self._matches = matcher("")
        self.load_more()

    @property
    def title(self) -> str:
        return "Your games"

    @property
    def count(self) -> int:
        return len(self._shown)

    def row(self, place: int) -> Row:
        return self._shown[place][1]

    def narrow(self, typed: str) -> None:
        self._matches, self.place = matcher(typed), 0
        self._shown = self._fitting(self._games)

    def load_more(self) -> None:
        more = enumerate(self._index.listing(len(self._games), _BATCH), len(self._games) + 1)
        games = [(listed, _row(number, listed)) for number, listed in more]
        self._games += games
        self._shown += self._fitting(games)
        self.is_loading = len(games) == _BATCH

    def go_to_number(self, number: int) -> bool:
        self.narrow("")
        self.load_until(lambda: self.count >= number)
        self.place = number - 1
        return number <= self.count

    def choose(self, typed: str) -> Answer:
        require(self._shown, "No game fits.")
        listed = self._shown[self.place][0]
        opened = Opened.of_path(listed.path, self._encoding)
        return partial(self._open_game, opened if opened.game else opened.at(self.chosen_game()[1]))

    def chosen_game(self) -> tuple[GameFile, Entry]:
        _, path, number = self._shown[self.place][0]
        check_ordinary(path)
        file = GameFile.open(path, self._encoding)
        if not (entry := next(islice(file, number - 1, None), None)):
            raise StorageError("the game is no longer there", file=path.name)
        return file, entry

    def _fitting(self, games: list[tuple[Listed, Row]]) -> list[tuple[Listed, Row]]:
        return [(listed, row) for listed, row in games if self._matches(" ".join(row))]


def _row(number: int, listed: Listed) -> Row:
    result = listed.result
    game_type, is_helped = GAMES[result.game], result.help and result.score
    opponent = ", ".join(filter(None, (result.opponent, level_in_words(result.level))))
    helped = f", with {' and '.join(result.help.split())}" if is_helped else ""
    return Row(
        printable(f"{number}. {opponent}"),
        _SCORES[result.score] + ("*" if is_helped else ""),
        printable(f"{game_type.title} as {game_type.side_names[result.side]}{helped}"),
        result.day,
    )
