"""Finding games by position: the explorer's index, and the filter of every list of games."""
