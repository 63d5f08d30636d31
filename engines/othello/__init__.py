"""Othello."""

from engines.othello.game_type import OTHELLO

__all__ = ["OTHELLO"]
