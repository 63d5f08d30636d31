"""What a player has chosen, and the file that keeps it."""
