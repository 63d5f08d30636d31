"""Portable Game Notation. Its reader also takes the moves of any looser text."""
