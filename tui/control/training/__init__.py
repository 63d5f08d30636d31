"""Where the puzzles of a training come from. `modes.training` puts them to the player."""
