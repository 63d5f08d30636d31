"""What every game shares: the board, the history, the players and the life of a game."""
