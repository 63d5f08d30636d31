"""Fits the margins of the Othello search to the evaluation, and writes them.

ProbCut lets a shallow search stand for a deep one. This measures how far the two really differ in
positions from self-play, and fits a plane to those gaps by least squares. It also measures the
swing between odd and even depths, which a bonus for the side to move then cancels.
"""

import json
from collections.abc import Iterator
from random import Random
from statistics import fmean

import numpy as np

from engines.othello.kernel.engine import DISC, MARGINS_FILE
from engines.othello.kernel.patterns import read_weights
from engines.tuning.othello import SOLVED_FROM, WHOLE_WINDOW, new_search, play

GAMES, POSITIONS_PER_GAME, MAX_DEPTH = 400, 4, 9
NO_PRUNING = {"base": 200 * DISC, "per_ply": 0, "per_square": 0, "tempo": 0}
MAX_LEAD = 20  # Discs. Beyond that the game is decided, and a gap does no harm.
ENDGAME = 20  # Empty squares. From there on, play solves a position and has no swing.
CONFIDENCE = 1.25  # A margin is so many mean gaps. In matches, 2 did no better and no worse.


def sampled_scores(random: Random) -> Iterator[tuple[int, list[int]]]:
    """Yield the empty squares of undecided positions, with their scores from depth 0 up."""
    search = new_search(read_weights(), NO_PRUNING)
    for _ in range(GAMES):
        for *sides, _, _, label in random.sample(list(play(search, 2, random)), POSITIONS_PER_GAME):
            own, other = map(int, sides)
            empties = 64 - (own | other).bit_count()
            if empties > SOLVED_FROM and abs(label) < MAX_LEAD:
                depths = range(MAX_DEPTH + 1)
                yield empties, [search.estimate(own, other, each, *WHOLE_WINDOW) for each in depths]


def gaps(empties: int, scores: list[int]) -> Iterator[tuple[int, ...]]:
    """Yield for each depth the terms that the kernel multiplies by its margins, and the gap."""
    for depth in range(3, MAX_DEPTH + 1):
        shallow = depth // 4 * 2 + depth % 2
        yield 1, depth - shallow, max(40 - empties, 0), abs(scores[depth] - scores[shallow])


def fitted_tempo(samples: list[tuple[int, list[int]]]) -> float:
    """Return half the swing from even depths to odd ones, which grows as the board fills."""
    middlegames = [(empties, scores) for empties, scores in samples if empties > ENDGAME]
    swing = fmean(fmean(scores[5::2]) - fmean(scores[4::2]) for _, scores in middlegames)
    discs_at_horizon = fmean(64 - empties for empties, _ in middlegames) + (4 + MAX_DEPTH) / 2
    return swing / 2 * 64 / discs_at_horizon


def main() -> None:
    samples = list(sampled_scores(Random(0)))
    table = np.array([row for sample in samples for row in gaps(*sample)])
    plane = CONFIDENCE * np.linalg.lstsq(table[:, :-1], table[:, -1])[0]
    margins = dict(zip(NO_PRUNING, map(round, (*plane, fitted_tempo(samples))), strict=True))
    print(f"{len(samples):,} positions: {margins}")
    MARGINS_FILE.write_text(json.dumps(margins, indent=1) + "\n")


if __name__ == "__main__":
    main()
