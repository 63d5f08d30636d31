"""The formats in which other programs keep Othello: GGF, SGF and WTHOR."""
