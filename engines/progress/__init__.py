"""How a player is doing: their finished games, their rating, and the puzzles they have tried."""
