"""Playing at this keyboard: new games, levels, clocks and the rules."""
