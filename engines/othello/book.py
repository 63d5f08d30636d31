"""The main lines with which the computer opens a game of Othello."""

from engines.core.book import Book
from engines.othello.board import OthelloBoard
from engines.othello.openings import ORIENTATIONS

# Each begins over 200 of the tournament games in WTHOR from 2010 to 2024.
LINES = """
f5 d6 c3 d3 c4 f4 f6 f3
f5 d6 c3 d3 c4 f4 f6 g5
f5 d6 c3 d3 c4 f4 f6 b4
f5 d6 c3 d3 c4 f4 c5 b3
f5 d6 c3 d3 c4 f4 c5 b4
f5 d6 c3 d3 c4 f4 e6 f6
f5 d6 c3 d3 c4 f4 e6 b3
f5 d6 c3 d3 c4 f4 e3 f3
f5 d6 c4 d3 c3 f4 c5 b3
f5 d6 c4 d3 c5 f4 e3 f3
f5 d6 c4 d3 e6 f4 e3 f3
f5 d6 c5 f4 d3 e3 g4 g5
f5 d6 c5 f4 e3 c6 d3 f6
f5 d6 c5 f4 e3 c6 d3 f3
f5 d6 c5 f4 e3 c6 d3 g5
f5 d6 c5 f4 e3 c6 e6 f6
f5 f6 e6 f4 e3 c5 c4 e7
f5 f6 e6 f4 e3 c5 c4 d6
f5 f6 e6 f4 e3 c5 c4 d3
f5 f6 e6 f4 e3 c5 c6 d6
f5 f6 e6 f4 e3 c5 g5 g3
f5 f6 e6 f4 e3 d6 g4 d3
f5 f6 e6 f4 g5 e7 e3 f3
f5 f6 e6 f4 g5 e7 f7 d6
f5 f6 e6 f4 g6 c5 g4 g5
"""

BOOK = Book(OthelloBoard.start, LINES, ORIENTATIONS)
