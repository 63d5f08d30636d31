"""Learns the Othello evaluation from nothing, by self-play, and writes its weights.

Each generation plays games with the last one's network. The last positions of a game are labelled
by solving them. Each earlier label is what its own search expects, blended with the label of the
next, so that the truth flows back from the endings: TD(lambda).
"""

import lzma
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random

import numpy as np

from engines.othello.board import OthelloBoard
from engines.othello.kernel import patterns
from engines.othello.kernel.engine import DISC, SCORE_LIMIT, core, packed
from engines.search.budget import Budget
from engines.tuning.checkpoints import resumed
from engines.tuning.othello_network import POSITION, Array, Network

# Games, and the depth at which they are played.
GENERATIONS = ((10_000, 2), (20_000, 2), (40_000, 3), (60_000, 3), (150_000, 4))
GAMES_PER_BATCH, EPOCHS = 5_000, 5
RANDOM_PLIES = (4, 14)
STRAY = 0.04  # The chance of a random move later on, which shows what bad positions are like.
SOLVED_FROM = 11  # Empty squares. From there on the labels are exact, so the moves are random.
MEMORY = 0.92  # How much of a label comes from the next one.
# These stand in until some can be fitted.
MARGINS = {"base": 3 * DISC, "per_ply": DISC // 4, "per_square": 1, "tempo": 0}
START = packed(OthelloBoard.start())
WHOLE_WINDOW = (-SCORE_LIMIT, SCORE_LIMIT)


def new_search(weights: bytes, margins: dict[str, int]) -> core.Search:
    search = core.Search(core.Evaluator(weights), margins, 14)
    search.begin(Budget())
    return search


def play(search: core.Search, depth: int, random: Random) -> Iterator[tuple[float, ...]]:
    """Play a game, and yield each position as `POSITION` lays it out, from the last one back."""
    (own, other), random_plies = START, random.randint(*RANDOM_PLIES)
    steps: list[tuple[tuple[int, int, int, int], float, float]] = []
    while (moves := core.legal(own, other)) | (replies := core.legal(other, own)):
        is_solved = 64 - (own | other).bit_count() <= SOLVED_FROM
        score = search.estimate(own, other, SOLVED_FROM if is_solved else depth, *WHOLE_WINDOW)
        is_stray = is_solved or len(steps) < random_plies or random.random() < STRAY
        position = (own, other, moves.bit_count(), replies.bit_count())
        steps.append((position, score / DISC, 0 if is_stray else MEMORY))
        if not moves:
            own, other = other, own
            continue
        if is_stray or (square := search.best_square(own, other)) < 0:
            square = random.choice([at for at in range(64) if moves >> at & 1])
        own, other = core.after(own, other, square)
    label = -steps[-1][1]
    for position, own_label, memory in reversed(steps):
        label = (1 - memory) * own_label - memory * label
        yield *position, label


def self_play(weights: bytes, depth: int, seed: str) -> Array:
    """Play a batch of games, and return their labelled positions."""
    random, search = Random(seed), new_search(weights, MARGINS)
    rows = [row for _ in range(GAMES_PER_BATCH) for row in play(search, depth, random)]
    return np.array(rows, POSITION)


def played(weights: bytes, depth: int, seed: str) -> Array:
    """Return a batch of self-play, from its checkpoint if an earlier run made one."""
    return resumed(f"othello-games-{seed}", self_play, weights, depth, seed)


def fit(batches: list[Array]) -> bytes:
    """Return the weights of a new network that has been trained on some games."""
    network = Network(np.random.default_rng(0))
    error = network.train(np.concatenate(batches), EPOCHS)
    print(f"  {sum(map(len, batches)):,} positions, off by {error:.2f} discs")
    return network.as_bytes()


def main() -> None:
    weights, began = bytes(patterns.ROWS * patterns.UNITS), time.monotonic()
    earlier: list[Array] = []
    with ProcessPoolExecutor() as pool:
        for number, (games, depth) in enumerate(GENERATIONS):
            seeds = (f"{number}-{batch}" for batch in range(games // GAMES_PER_BATCH))
            batches = list(pool.map(partial(played, weights, depth), seeds))
            weights, earlier = resumed(f"othello-{number}", fit, earlier + batches), batches
            patterns.WEIGHTS_FILE.write_bytes(lzma.compress(weights))
            print(f"{time.monotonic() - began:.0f} s: learnt from {games:,} games", flush=True)


if __name__ == "__main__":
    main()
