"""The names of the well-known Othello openings, in the outline that `core.openings` describes.

Most are as in Robert Gatliff's list of named openings. The lines here begin with f5, as records do.
"""

from engines.core.openings import OpeningTable
from engines.othello.board import OthelloBoard

_OUTLINE = """
f5 d6 | Perpendicular Opening
  c3 d3 c4 | Tiger
    b3 | Aubrey
    f4 c5 b3 c2 | Rose-Bill
      e6 | Tamenori
    f4 e3 | Brightwell
    f4 e6 | Leader's Tiger
    f4 f6 | Stephenson
      b4 | Kung
      f3 | Comp'Oth
      g5 | No-Kung
  c3 g5 | Bent Ganglion
  c4 d3 c5 | Cat
  c4 d3 e6 | Italian
  c4 g5 | No-Cat
    c6 | Swallow
  c5 f4 d3 | Horse
  c5 f4 e3 | Rabbit
    c6 d3 f3 | Ralle
    c6 d3 f6 e6 d7 | Rose
      g4 | Flat
        c4 | Rotating Flat
    c6 d7 | Bhagat
    c6 e6 | Inoue
      f6 | Iago
    c6 f3 | Shaman
    d3 | Mimura
f5 f4 | Parallel Opening
f5 f6 | Diagonal Opening
  c4 f4 | Semi-Wing Variation
  d3 f4 | Wing Variation
  e6 f4 c3 | Buffalo
  e6 f4 e3 | Cow
    c5 c4 | Rose-v-Toth
      d3 c3 | Landau
      d3 f3 e2 | Maruoka
      e7 | Tanida
        b5 e2 | Sailboat
        g4 | Aircraft
    c5 g5 | Bat
    d6 | Chimney
  e6 f4 g3 | Rocket
  e6 f4 g4 | Raccoon Dog
  e6 f4 g5 | Heath
    d6 | Heath-Chimney
    e7 d7 | Iwasaki Variation
    e7 e3 | Heath-Bat
  e6 f4 g6 | Snake
  e6 f4 g7 | X-square Opening
"""


def _rotated(square: str) -> str:
    """Return a square's name on a board that is turned half round: f5 becomes c4."""
    return square.translate(str.maketrans("abcdefgh12345678", "hgfedcba87654321"))


def _reflected(square: str) -> str:
    """Return a square's name on a board that is reflected in a1-h8: f5 becomes e6."""
    return square.translate(str.maketrans("abcdefgh12345678", "12345678abcdefgh"))[::-1]


ORIENTATIONS = (str, _rotated, _reflected, lambda square: _rotated(_reflected(square)))
OPENINGS = OpeningTable(OthelloBoard.start, _OUTLINE, ORIENTATIONS)
