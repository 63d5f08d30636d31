"""PGN, and the looser ways in which people write games down. One reader takes them all."""
