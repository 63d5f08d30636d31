"""Pieces as pixels, two to a character cell, for squares too large for a single glyph."""

from functools import cache

DISC = "disc"

_ORDER = "PNBRQK"
_SHEETS = (
    """
    .......  ..#.#..  ...#...  .......  #..#..#  ...#...
    .......  .#####.  ..#.#..  .#.#.#.  #..#..#  ..###..
    ...#...  ##.####  .##.##.  .#####.  .#.#.#.  ...#...
    ..###..  #######  .#####.  ..###..  .#####.  ##.#.##
    ...#...  ...####  ..###..  ..###..  ..###..  #######
    ..###..  ..####.  ...#...  ..###..  ..###..  .#####.
    .#####.  .######  .#####.  .#####.  .#####.  .#####.
    """,
    """
    .........  ...#.#...  ....#....  .........  ..#...#..  ....#....
    .........  ..#####..  ...###...  .##.#.##.  #.#.#.#.#  ...###...
    ....#....  .##.####.  ..###.#..  .#######.  #.#.#.#.#  ....#....
    ...###...  ########.  ..##.##..  ..#####..  #.#####.#  .##.#.##.
    ...###...  ###.####.  ..#####..  ...###...  .#######.  #########
    ....#....  ...#####.  ...###...  ...###...  ..#####..  ##.###.##
    ...###...  ..#####..  ....#....  ...###...  ...###...  .#######.
    ...###...  ..#####..  ...###...  ..#####..  ..#####..  ..#####..
    ..#####..  .#######.  .#######.  .#######.  .#######.  .#######.
    """,
)


@cache
def pixels(shape: str, scale: int) -> frozenset[tuple[int, int]]:
    """Return a shape's pixels in a square `2 * scale + 1` wide and `2 * scale` high, if it fits."""
    if shape == DISC:
        return _disc(scale)
    sheets = [[row.split() for row in sheet.strip().splitlines()] for sheet in _SHEETS]
    fitting = [sheet for sheet in sheets if len(sheet) < 2 * scale]
    if not (fitting and shape):
        return frozenset()
    rows = [row[_ORDER.index(shape)] for row in fitting[-1]]
    margin = (2 * scale + 1 - len(rows)) // 2
    return frozenset(
        (margin + x, margin + y - 1)
        for y, row in enumerate(rows)
        for x, pixel in enumerate(row)
        if pixel == "#"
    )


def _disc(scale: int) -> frozenset[tuple[int, int]]:
    across, down = scale - 0.45, scale - 0.85  # Radii, a little over the whole pixels they hold.
    return frozenset(
        (x, y)
        for x in range(1, 2 * scale)
        for y in range(1, 2 * scale - 1)
        if ((x - scale) / across) ** 2 + ((y - scale + 0.5) / down) ** 2 <= 1
    )
