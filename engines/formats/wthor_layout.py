"""The records of a WTHOR file, the French Othello federation's database. They are little-endian.

    header  16 bytes: date written (4), games (4), names (2), year (2), board width, 3 more
    game    68 bytes: tournament, Black, White (2 each), Black's discs, one more, 60 moves

A move is 10 * row + column, both from 1.
"""

import struct

HEADER = struct.Struct("<4BIHHB3x")
GAME = struct.Struct("<3HBx60s")


def is_wthor(head: bytes) -> bool:
    """Whether a file begins with a plausible WTHOR header."""
    if len(head) < HEADER.size:
        return False
    century, _, month, day, *_, width = HEADER.unpack_from(head)
    return century in (19, 20) and 1 <= month <= 12 and 1 <= day <= 31 and width in (0, 8, 10)
