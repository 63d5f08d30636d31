"""Chess and Chess960."""

from engines.chess.game_type import CHESS

__all__ = ["CHESS"]
