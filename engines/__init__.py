"""Connect Four, Chess and Othello without a screen. The names here are the public library."""

from engines.board import SetupError, Side
from engines.catalog import new_game
from engines.game import Game, Phase
from engines.players import AIPlayer, EmptySeat, HumanPlayer, Player
from engines.results import Draw, InvalidMove, MoveResult, Success, Win
from engines.storage.errors import StorageError
from engines.storage.gamefile import load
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
