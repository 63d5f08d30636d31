"""What a frontend may show: the state, how it is built, and a game in sentences."""
