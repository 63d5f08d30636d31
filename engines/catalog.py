"""The one table of game types."""

from engines.chess import CHESS
from engines.connect_four import CONNECT_FOUR
from engines.core.board import SetupError, Size
from engines.core.game import AnyGame, AnyGameType
from engines.core.players import Player
from engines.core.text import either, quoted
from engines.othello import OTHELLO

_IN_TAB_ORDER: tuple[AnyGameType, ...] = (CONNECT_FOUR, CHESS, OTHELLO)
GAMES = {game_type.name: game_type for game_type in _IN_TAB_ORDER}


def type_named(name: str) -> AnyGameType:
    """Return the game type with a name such as `chess`, or raise `SetupError`."""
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
    """Return a game that is ready to play. A player who is left out is named after the side."""
    game_type, parsed = type_named(name), Size.parse(size) if size else None
    game = game_type.new_game(first, second, size=parsed, position=position)
    game.make_forced_moves()
    return game
