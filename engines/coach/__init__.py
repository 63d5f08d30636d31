"""Tips, values and reviews, for any game. They ask a search, and check with the rules."""
