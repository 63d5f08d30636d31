"""Chess and Chess960.

Each `Piece` lists its moves over precomputed rays, and knows the path by which it attacks any
square. From those paths a `Position` finds checks and pins in one pass, and SAN is read and written
without listing every move.
"""

from engines.chess.game_type import CHESS

__all__ = ["CHESS"]
