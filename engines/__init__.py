"""Connect Four, Chess and Othello without a screen. The names here are the public library."""

from engines.catalog import new_game
from engines.core.board import SetupError, Side
from engines.core.game import Game
from engines.core.phase import Phase
from engines.core.players import EmptySeat, HumanPlayer, Player
from engines.core.results import Draw, InvalidMove, MoveResult, Success, Win
from engines.formats.errors import StorageError
from engines.formats.gamefile import load
from engines.search.computer import AIPlayer
from engines.storage.writing import save

__all__ = [
    "AIPlayer",
    "Draw",
    "EmptySeat",
    "Game",
    "HumanPlayer",
    "InvalidMove",
    "MoveResult",
    "Phase",
    "Player",
    "SetupError",
    "Side",
    "StorageError",
    "Success",
    "Win",
    "load",
    "new_game",
    "save",
]
