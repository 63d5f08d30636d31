"""Saving games, loading them, and the lists to load them from."""
