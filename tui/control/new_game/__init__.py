"""Setting a new game up: its seats, the computer's level, and the words that ask for them."""
