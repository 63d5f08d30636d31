"""The groups of squares that the evaluation reads, and where their weights lie.

Each shape stands on the board in up to eight ways, which share their weights. The discs on its
squares are the digits of a number in base three (1 for the side to move, 2 for the other), and that
number picks a row of weights: its embedding. The rows are each shape's in turn, then the three
counts', and last the output layer's, one for each number of empty squares.
"""

import lzma
from itertools import accumulate
from pathlib import Path

from engines.core.board import Square
from engines.othello.board import STANDARD_SIZE

WEIGHTS_FILE = Path(__file__).with_name("weights.xz")
UNITS = 16  # In the hidden layer, and so the length of a row.
# A weight is a signed byte. It counts 256ths in an embedding, and eighths of a disc in an output.
EMBEDDING_SCALE, OUTPUT_SCALE = 256, 8

_SHAPES = (
    "a1 b1 c1 a2 b2 c2 a3 b3 c3",
    "a1 b1 c1 d1 e1 a2 b2 c2 d2 e2",
    "a1 b1 c1 d1 e1 f1 g1 h1 b2 g2",
    "a1 c1 d1 e1 f1 h1 c2 d2 e2 f2",
    "a2 b2 c2 d2 e2 f2 g2 h2",
    "a3 b3 c3 d3 e3 f3 g3 h3",
    "a4 b4 c4 d4 e4 f4 g4 h4",
    "a1 b2 c3 d4 e5 f6 g7 h8",
    "b1 c2 d3 e4 f5 g6 h7",
    "c1 d2 e3 f4 g5 h6",
    "d1 e2 f3 g4 h5",
)
COUNTS = 3  # Our moves, theirs, and the empty squares: each picks one of 64 rows.


def images(shape: str) -> list[tuple[int, ...]]:
    """Return a shape's bits under each of the board's eight symmetries."""
    squares = [Square.parse(name, STANDARD_SIZE) for name in shape.split()]
    bits = [[8 * row + column for column, row in squares], [8 * c + r for c, r in squares]]
    return [tuple(bit ^ flip for bit in way) for way in bits for flip in (0, 7, 56, 63)]


IMAGES = [images(shape) for shape in _SHAPES]
*_STARTS, COUNTS_START = accumulate((3 ** len(ways[0]) for ways in IMAGES), initial=0)
OUTPUTS_START = COUNTS_START + 64 * COUNTS
ROWS = OUTPUTS_START + 64

# Each placing of a shape: where its rows start, and its bits from the lowest digit up.
PATTERNS = [
    (start, bits)
    for start, ways in zip(_STARTS, IMAGES, strict=True)
    for bits in {frozenset(way): way for way in ways}.values()
]


def read_weights() -> bytes:
    return lzma.decompress(WEIGHTS_FILE.read_bytes())
