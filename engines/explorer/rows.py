"""A row says, in one word, that a game reached a position, and what came of that.

     63       22 21      7 6      5 4     0
    [    key    ][  move  ][ result ][ ply ]

So in sorted rows each position is one run, and within it so is each move with each result.
"""

from array import array

from engines.core.game import AnyGame
from engines.explorer.positions import NO_MOVE, Kind, keys_for

PLIES = 30  # Of each main line. The position after the last of them has a row with no move.
RESULTS = ("1-0", "1/2-1/2", "0-1", "*")
KEY_SHIFT, MOVE_SHIFT, RESULT_SHIFT = 22, 7, 5
PLY_MASK = (1 << RESULT_SHIFT) - 1


def rows_of(game: AnyGame) -> bytes:
    """Return a game's rows in the order of play. A position that comes again has only its first."""
    keys, result = keys_for(Kind.of(game)), RESULTS.index(game.result) << RESULT_SHIFT
    line = game.history.main_line()[:PLIES]
    rows: dict[int, int] = {}
    for ply, node in enumerate([game.history.start, *line]):
        key, symmetries = keys.locate(node.board)
        move = keys.number(line[ply].move, symmetries[0]) if ply < len(line) else NO_MOVE
        rows.setdefault(key, key << KEY_SHIFT | move << MOVE_SHIFT | result | ply)
    return array("Q", rows.values()).tobytes()


def keys_in(rows: bytes) -> list[int]:
    """Return the key of each position in a game's rows."""
    return [row >> KEY_SHIFT for row in memoryview(rows).cast("Q")]
