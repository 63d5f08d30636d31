"""What makes an Othello move look natural: its square, its flips, and the moves that it leaves."""

from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import ClassVar

from engines.core.board import Square
from engines.othello.board import PASS, OthelloBoard
from engines.search.levels import Level
from engines.search.policy import Policy

_GRID = OthelloBoard.start().grid
_CORNERS = sum(_GRID.bits[Square(column, row)] for column in (0, 7) for row in (0, 7))
_X_SQUARES = sum(_GRID.bits[Square(column, row)] for column in (1, 6) for row in (1, 6))
_LARGE_REGION = 7


class OthelloPolicy(Policy[OthelloBoard]):
    """Describes moves on the 8x8 board to the network."""

    weights_file = Path(__file__).with_name("policy.xz")
    levels: ClassVar[dict[int, Level]] = {
        1: Level(depth=1, policy_weight=200, temperature=2.05),
        2: Level(depth=1, policy_weight=200, temperature=1.1),
        3: Level(depth=2, policy_weight=100, temperature=0.45),
        4: Level(depth=4, nodes=8_000, policy_weight=40, temperature=0.3),
        5: Level(depth=5, nodes=12_000, policy_weight=20, temperature=0.3),
    }

    def features(self, board: OthelloBoard, moves: Sequence[Square]) -> list[list[str]]:
        ours = _GRID.placements(board.own, board.other)
        theirs = _GRID.placements(board.other, board.own)
        return [[] if move == PASS else [*_features(board, move, ours, theirs)] for move in moves]


def _features(board: OthelloBoard, move: Square, ours: int, theirs: int) -> Iterator[str]:
    """Yield a move's features. `ours` and `theirs` are where each side could play before it."""
    after, disc, phase = board.after(move), _GRID.bits[move], board.empties // 10
    flips, empty = board.other ^ after.own, _GRID.cells ^ after.own ^ after.other
    place, patterns = _surroundings(move)
    yield f"square {place} {board.empties // 5} {bool(disc & theirs)}"
    for name, cells in patterns.items():
        discs = (
            "-" if cell & empty else "X" if cell & board.own else "F" if cell & flips else "O"
            for cell in cells
        )
        yield f"{name} {place} {''.join(discs)}"

    frontier = _GRID.around(empty)
    yield f"flips {phase} {min(flips.bit_count(), 9)}"
    yield f"frontier {phase} {min((flips & frontier).bit_count(), 6)} {bool(disc & frontier)}"
    yield f"openness {phase} {min((_GRID.around(flips) & empty).bit_count(), 9)}"
    yield f"directions {phase} {(_GRID.around(disc) & flips).bit_count()}"
    for square in _GRID.squares(flips):
        yield f"flipped {_surroundings(square)[0]} {phase // 2}"
    yield f"region {place} {_region_size(disc, empty)}"

    replies = _GRID.placements(after.own, after.other)
    later = _GRID.placements(after.other, after.own)
    yield f"replies {phase} {(replies & ~_X_SQUARES).bit_count()}"
    yield f"gives {phase} {min((replies & ~theirs & ~_X_SQUARES).bit_count(), 6)}"
    yield f"denies {phase} {min((theirs & ~replies & ~disc).bit_count(), 4)}"
    yield f"gains {phase} {min((later & ~ours).bit_count(), 4)}"
    yield f"spoils {phase} {min((ours & ~later & ~disc).bit_count(), 5)}"
    yield f"their corners {phase} {bool(theirs & _CORNERS)} {(replies & _CORNERS).bit_count()}"
    yield f"our corners {phase} {bool(ours & _CORNERS)} {(later & _CORNERS).bit_count()}"
    yield f"answered {place} {min((replies & _GRID.around(disc)).bit_count(), 3)}"


@cache
def _surroundings(square: Square) -> tuple[str, dict[str, list[int]]]:
    """Return a square's name and the patterns of cells near it, seen from its nearest corner.

    The board is turned so that the square lies in the triangle a1-d1-d4, so mirror images match.
    """
    columns, rows = (range(8) if at < 4 else range(7, -1, -1) for at in square)
    cells = {(x, y): _GRID.bits[Square(columns[x], rows[y])] for x in range(8) for y in range(8)}
    x, y = columns.index(square.column), rows.index(square.row)
    if x < y:
        x, y, cells = y, x, {(b, a): cell for (a, b), cell in cells.items()}
    patterns = {
        f"beside{dx:+}{dy:+}": [(x + dx, y), (x + dx, y + dy), (x, y + dy)]
        for dx in (-1, 1)
        for dy in (-1, 1)
    }
    if y <= 1:
        patterns["near edge"] = [(along, 0) for along in range(5)]
    if y == 0:
        patterns["far edge"] = [(along, 0) for along in range(3, 8)]
    if x <= 1:
        patterns["side edge"] = [(0, along) for along in range(5)]
    return Square(x, y).name, {
        name: [cells[at] for at in pattern if at in cells] for name, pattern in patterns.items()
    }


def _region_size(disc: int, empty: int) -> int:
    """Return how many empty squares were joined to a new disc's, counting that, up to a limit."""
    region = disc
    while region.bit_count() < _LARGE_REGION and (more := _GRID.around(region) & empty & ~region):
        region |= more
    return min(region.bit_count(), _LARGE_REGION)


POLICY = OthelloPolicy()
