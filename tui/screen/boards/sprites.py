"""Pieces and discs in block characters, for squares too large for a single glyph.

At scale n, a square is 2n + 1 cells wide and n rows high. A cell is about twice as high as wide.
"""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

DISC = "disc"

_ORDER = "PNBRQK"
_SHEETS = {
    2: """
        |  ▄  | ▄▟▙ | ▗▞▖ |▗▖▄▗▖|▚▗▄▖▞| ▄█▄ |
        | ▟█▙ | ▗██▖| ▟▀▙ | ███ | ▟█▙ |▐███▌|
    """,
    3: """
        |  ▂  | ▂▄▆▖|  ▄  |▗▖▄▗▖|▖▗ ▖▗| ▂▆▂ |
        | ▝█▘ |▀▀▟█▌| █▞█ |▝███▘|▜▟█▙▛|▟▙█▟▙|
        | ▟█▙ |▗███▌|▗▟█▙▖|▗███▖|▗███▖|▝███▘|
    """,
    4: """
        |       |  ▂▟▄▖ |   ▄   | ▄ ▄ ▄ |▖ ▄ ▄ ▗|  ▂▆▂  |
        |  ▗▆▖  |▗▟▙███▖| ▗█▛▄▖ | ▜███▛ |▜▄█▄█▄▛|▗▆▖█▗▆▖|
        |  ▝█▘  |▝▀▗███▌| ▝███▘ | ▐███▌ | ▜███▛ |▝█████▘|
        | ▗▟█▙▖ | ▟████▌| ▄▟█▙▄ |▗█████▖| ▟███▙ | ▟███▙ |
    """,
    5: """
        |         |   ▗▟▄▂  |    ▄    | ▄▖▗▄▖▗▄ |▖ ▗▖ ▗▖ ▗|   ▂▆▂   |
        |   ▗▆▖   | ▗▟▙███▙ |  ▗▟▛▗▖  | ███████ |▜▖▐▙ ▟▌▗▛| ▂▂▝█▘▂▂ |
        |   ▜█▛   |▐██▀████▌|  ██▄██  |  █████  | ▜█████▛ |▐██▙█▟██▌|
        |   ▟█▙   |  ▗█████▌|  ▝███▘  |  █████  |  ▜███▛  | ▜█████▛ |
        |  ▟███▙  | ▗██████▌| ▄▆███▆▄ | ▟█████▙ | ▗█████▖ | ▗█████▖ |
    """,
}
# At scale 2, in sextants: two dots across and three down in a cell. The cursor's corners cover two
# dots at each side, so the six between them must tell the piece.
_DOTS = """
    |          |          |          |          |          |    ##    |
    |          |    ###   |    ##    | ## ## ## | #  ##  # |  ######  |
    |    ##    |  ######  |   ## #   | ######## | ## ## ## |    ##    |
    |   ####   | ### ###  |   ####   |  ######  |  ######  | ######## |
    |    ##    |    ####  |    ##    |  ######  |   ####   |  ######  |
    |  ######  |  ####### |  ######  | ######## |  ######  |  ######  |
"""
_QUADRANTS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"  # By bits: top left, top right, bottom left, bottom right.
# By bits, in the same way. Unicode's range of them leaves out the four that it had already.
_SEXTANTS = (
    " ",
    *map(chr, range(0x1FB00, 0x1FB14)),
    "▌",
    *map(chr, range(0x1FB14, 0x1FB28)),
    "▐",
    *map(chr, range(0x1FB28, 0x1FB3C)),
    "█",
)
_LOWER_EIGHTHS = "▁▂▃▄▅▆▇"


class Block(NamedTuple):
    """One cell of a sprite."""

    character: str
    is_reversed: bool = False  # Unicode has blocks for the lower eighths only.


Sprite = list[list[Block]]


@cache
def sprite(shape: str, scale: int, *, has_sextants: bool = False) -> Sprite:
    """Return a disc, or the piece with a letter, in the cells of a square of scale 2 or more."""
    if shape == DISC:
        return _disc(scale)
    if has_sextants and scale == 2:
        return _in_sextants(_cut_out(shape, _DOTS))
    rows = _cut_out(shape, _SHEETS[min(scale, max(_SHEETS))])
    rows += [""] * (scale - len(rows))
    return [list(map(Block, row.center(2 * scale + 1))) for row in rows]


def _cut_out(shape: str, sheet: str) -> list[str]:
    return [row.split("|")[1 + _ORDER.index(shape)] for row in sheet.strip().splitlines()]


def _in_sextants(dots: list[str]) -> Sprite:
    def block_at(x: int, y: int) -> Block:
        six = "".join(row[x : x + 2] for row in dots[y : y + 3])
        return Block(_SEXTANTS[sum(1 << bit for bit, dot in enumerate(six) if dot == "#")])

    return [[block_at(x, y) for x in range(0, len(dots[0]), 2)] for y in range(0, len(dots), 3)]


def _disc(scale: int) -> Sprite:
    """Give each cell the block that differs least from its part of an ellipse."""
    across, down = 0.8 * scale + 0.3, 0.4 * scale + 0.11  # The radii, in cells.

    def block_at(column: int, row: int) -> Block:
        def is_inside(x: int, y: int) -> bool:
            right, below = column + (x + 0.5) / 8 - scale - 0.5, row + (y + 0.5) / 8 - scale / 2
            return (right / across) ** 2 + (below / down) ** 2 <= 1

        wanted, masks = _mask(is_inside), _block_masks()
        return min(masks, key=lambda block: (masks[block] ^ wanted).bit_count())

    return [[block_at(column, row) for column in range(2 * scale + 1)] for row in range(scale)]


@cache
def _block_masks() -> dict[Block, int]:
    def quadrants(bits: int) -> int:
        return _mask(lambda x, y: bool(bits >> (x // 4 + 2 * (y // 4)) & 1))

    masks = {Block(character): quadrants(bits) for bits, character in enumerate(_QUADRANTS)}
    full = masks[Block("█")]
    for eighths, character in enumerate(_LOWER_EIGHTHS, 1):
        upper = full >> 8 * eighths
        masks |= {Block(character): full ^ upper, Block(character, is_reversed=True): upper}
    return masks


def _mask(is_set: Callable[[int, int], bool]) -> int:
    """Return a cell's 8 by 8 points as bits, row by row from the top."""
    return sum(is_set(x, y) << (8 * y + x) for y in range(8) for x in range(8))
