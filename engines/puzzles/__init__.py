"""Puzzles: what one is, how a try is judged, and where they come from."""
