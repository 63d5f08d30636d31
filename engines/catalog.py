"""The one table of games."""

from engines.board import SetupError, Size
from engines.chess.game import ChessGame
from engines.connect_four.game import ConnectFourGame
from engines.game import AnyGame
from engines.othello.game import OthelloGame
from engines.players import Player
from engines.text import either, quoted

_KINDS: tuple[type[AnyGame], ...] = (ConnectFourGame, ChessGame, OthelloGame)
GAMES = {kind.name: kind for kind in _KINDS}


def kind_named(name: str) -> type[AnyGame]:
    if name not in GAMES:
        raise SetupError(f"There is no game {quoted(name)}: choose {either(list(GAMES))}.")
    return GAMES[name]


def new_game(
    name: str,
    first: Player | None = None,
    second: Player | None = None,
    *,
    size: str | None = None,
    position: str = "",
) -> AnyGame:
    """A game ready to play. A player who is left out is a person named after the side."""
    kind = kind_named(name)
    game = kind(first, second, size=Size.parse(size) if size else None, position=position)
    game.make_forced_moves()
    return game
