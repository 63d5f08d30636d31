"""The compiled scanner, which reads tidy PGN and leaves all else to the ordinary reader."""
