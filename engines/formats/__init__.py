"""Reading and writing games: PGN, JSON, GGF, SGF, WTHOR and loose text."""
