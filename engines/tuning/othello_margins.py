"""Fits the margins of Othello's ProbCut to the evaluation, and writes them.

ProbCut lets a shallow search stand for a deep one. This measures how far the two really differ in
positions from self-play, and fits a plane to those gaps by least squares.
"""

import json
from collections.abc import Iterator
from random import Random

import numpy as np

from engines.othello.kernel.engine import DISC, MARGINS_FILE, core
from engines.othello.kernel.patterns import read_weights
from engines.tuning.othello import SOLVED_FROM, WHOLE_WINDOW, new_search, play

GAMES, POSITIONS_PER_GAME, MAX_DEPTH = 400, 4, 9
NO_PRUNING = {"base": 200 * DISC, "per_ply": 0, "per_square": 0}
MAX_LEAD = 20  # Discs. Beyond that the game is decided, and a gap does no harm.
CONFIDENCE = 1.25  # A margin is so many mean gaps. Matches chose it.


def gaps(search: core.Search, own: int, other: int, empties: int) -> Iterator[tuple[int, ...]]:
    """Yield for each depth the terms that the kernel multiplies by its margins, and the gap."""
    scores = [search.estimate(own, other, depth, *WHOLE_WINDOW) for depth in range(MAX_DEPTH + 1)]
    for depth in range(3, MAX_DEPTH + 1):
        shallow = depth // 4 * 2 + depth % 2
        yield 1, depth - shallow, max(40 - empties, 0), abs(scores[depth] - scores[shallow])


def main() -> None:
    random, search = Random(0), new_search(read_weights(), NO_PRUNING)
    rows: list[tuple[int, ...]] = []
    for _ in range(GAMES):
        for own, other, *_, label in random.sample(
            list(play(search, 2, random)), POSITIONS_PER_GAME
        ):
            empties = 64 - (int(own) | int(other)).bit_count()
            if empties > SOLVED_FROM and abs(label) < MAX_LEAD:
                rows += gaps(search, int(own), int(other), empties)
    table = np.array(rows)
    fitted = np.linalg.lstsq(table[:, :-1], table[:, -1])[0]
    margins = {
        name: round(CONFIDENCE * each) for name, each in zip(NO_PRUNING, fitted, strict=True)
    }
    print(f"{len(rows):,} gaps: {margins}")
    MARGINS_FILE.write_text(json.dumps(margins, indent=1) + "\n")


if __name__ == "__main__":
    main()
