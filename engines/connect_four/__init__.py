"""Connect Four."""

from engines.connect_four.game_type import CONNECT_FOUR

__all__ = ["CONNECT_FOUR"]
