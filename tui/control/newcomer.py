"""Which games a player has yet to learn."""

from engines.catalog import GAMES
from engines.core.game import AnyGame
from engines.storage.folder import SavesFolder

_PLIES_TO_SETTLE_IN = 6


class Newcomer:
    """Takes a player to be new to a game until they have read its rules, or played a few moves."""

    def __init__(self, folder: SavesFolder) -> None:
        self._folder = folder
        known = folder.memory.recall().get("known")
        self._known = [name for name in GAMES if isinstance(known, list) and name in known]

    def is_new_to(self, game: AnyGame) -> bool:
        return game.name not in self._known

    def follow(self, game: AnyGame) -> None:
        """Note a game as known once it is well under way."""
        if self.is_new_to(game) and game.history.moves >= _PLIES_TO_SETTLE_IN:
            self.learn(game)

    def learn(self, game: AnyGame) -> None:
        if self.is_new_to(game):
            self._known.append(game.name)
            self._folder.memory.remember(known=self._known)
