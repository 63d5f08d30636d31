"""Puzzles, and the statistics of a player's progress."""
