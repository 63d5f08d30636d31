"""The search that all games share. It only suggests moves: the rules decide what is legal."""
