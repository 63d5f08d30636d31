"""Solves every chess ending of up to four men, and writes who wins each position.

    python -m engines.tuning.endings

The kernel's retrograde.pxi explains the method, and endings.pxi the slices. Each slice is a member
of one zip file, so that a search unpacks only those that it meets.
"""

from collections.abc import Iterator
from itertools import combinations_with_replacement, product
from zipfile import ZIP_LZMA, ZipFile, ZipInfo

from engines.chess.kernel.endings import RESULTS_FILE, core
from engines.search.budget import Budget

ROOM = 1 << 30  # Bytes, so that no slice is solved twice.
PAWN_SQUARES = range(8, 56)


def samples() -> Iterator[str]:
    """Yield the squares of a position, legal or not, for every choice of men and pawns' squares."""
    for one, other in combinations_with_replacement(".NBRQnbrqPp", 2):
        firsts = PAWN_SQUARES if one in "Pp" else [1]
        seconds = PAWN_SQUARES if other in "Pp" else [2]
        for first, second in product(firsts, seconds):
            if first != second:
                men = {0: "K", 63: "k", first: one, second: other}
                yield "".join(men.get(square, ".") for square in range(64))


def main() -> None:
    solver = core.Solver(ROOM)
    slices = dict(solver.packed_results(squares, Budget()) for squares in samples())
    with ZipFile(RESULTS_FILE, "w") as archive:
        for number, results in sorted(slices.items()):
            archive.writestr(ZipInfo(str(number)), results, ZIP_LZMA)  # Dated 1980, on every run.


if __name__ == "__main__":
    main()
