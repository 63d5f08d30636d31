"""Learns the Othello evaluation from nothing, by self-play, and writes its weights.

Each generation plays games with the last one's weights. It then fits new weights stage by stage,
from the end backwards. The last positions are labelled by solving them, and each earlier one by a
short search into the stages that have just been fitted. So the truth flows back from the endings.
"""

import lzma
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.sparse.linalg import LinearOperator, cg

from engines.othello.board import OthelloBoard
from engines.othello.kernel import patterns
from engines.othello.kernel.engine import DISC, core, packed
from engines.search.budget import Budget

GENERATIONS = ((10_000, 2), (30_000, 3), (200_000, 4))  # Games, and the depth that labels them.
GAMES_PER_BATCH, PLAYING_DEPTH = 1_000, 2
STRAY = 0.08  # The chance of a random move, which shows the weights what bad positions are like.
SOLVED_FROM = 10  # Empty squares.
RIDGE = 30  # A weight moves halfway from its prior once it has been seen this often.
START = packed(OthelloBoard.start())
POSITION = np.dtype([("own", "u8"), ("other", "u8"), ("moves", "u1"), ("replies", "u1")])
WHOLE_WINDOW = (-65 * DISC, 65 * DISC)

Array = NDArray[Any]


def new_search(weights: bytes) -> core.Search:
    search = core.Search(core.Evaluator(weights), 14)
    search.begin(Budget())
    return search


def self_play(weights: bytes, seed: str) -> Array:
    """Play a batch of games, and return every position of them."""
    random, search, positions = Random(seed), new_search(weights), []
    for _ in range(GAMES_PER_BATCH):
        (own, other), random_plies = START, random.randint(4, 12)
        while (moves := core.legal(own, other)) | (replies := core.legal(other, own)):
            positions.append((own, other, moves.bit_count(), replies.bit_count()))
            if not moves:
                own, other = other, own
                continue
            search.estimate(own, other, PLAYING_DEPTH, *WHOLE_WINDOW)
            square, random_plies = search.best_square(own, other), random_plies - 1
            if square < 0 or random_plies >= 0 or random.random() < STRAY:
                square = random.choice([at for at in range(64) if moves >> at & 1])
            own, other = core.after(own, other, square)
    return np.array(positions, POSITION)


def labels(weights: bytes, depth: int, positions: Array) -> Array:
    """Return the lead in discs that a search finds for each position."""
    search = new_search(weights)
    depths = np.where(empties_of(positions) <= SOLVED_FROM, SOLVED_FROM, depth).tolist()
    scores = [
        search.estimate(own, other, plies, *WHOLE_WINDOW)
        for (own, other, *_), plies in zip(positions.tolist(), depths, strict=True)
    ]
    return np.asarray(np.divide(scores, DISC))


def twins() -> Array:
    """Return for each weight the lowest of those that its shape's symmetry makes equal to it."""
    lowest, starts = np.arange(patterns.WEIGHTS_PER_STAGE), dict(patterns.PATTERNS)
    for (start, bits), ways in zip(starts.items(), patterns.IMAGES, strict=True):
        numbers, values = np.arange(3 ** len(bits)), 3 ** np.arange(len(bits))
        digits = numbers[:, None] // values % 3
        for way in (way for way in ways if set(way) == set(bits)):
            image = digits[:, [bits.index(bit) for bit in way]] @ values
            lowest[start + numbers] = np.minimum(lowest[start + numbers], start + image)
    return lowest


def features(rows: Array, folded: Array) -> sparse.csr_matrix:
    """Return a sparse matrix that sums the weights which each position picks."""
    own, other = (
        np.unpackbits(rows[side].copy().view("u1").reshape(-1, 8), axis=1, bitorder="little")
        for side in ("own", "other")
    )
    values = np.zeros((64, len(patterns.PATTERNS)), "f4")
    for column, (_, bits) in enumerate(patterns.PATTERNS):
        values[bits, column] = 3 ** np.arange(len(bits))
    picks = ((own + 2 * other) @ values).astype("i4") + [start for start, _ in patterns.PATTERNS]
    counts = np.column_stack([rows["moves"], rows["replies"], empties_of(rows)])
    picks = folded[np.hstack([picks, counts + patterns.COUNTS_START + np.arange(3) * 64])]
    bounds = np.arange(0, picks.size + 1, picks.shape[1])
    return sparse.csr_matrix((np.ones(picks.size), picks.ravel(), bounds), (len(rows), len(folded)))


def empties_of(rows: Array) -> Array:
    return np.asarray(64 - np.bitwise_count(rows["own"] | rows["other"]), "i4")


def fit(positions: Array, depth: int, pool: ProcessPoolExecutor) -> bytes:
    """Return weights by least squares. Each stage is drawn towards the one fitted before it."""
    folded, stage_of = twins(), np.array([patterns.stage_of(empties) for empties in range(65)])
    weights, stages = np.zeros(len(folded)), [bytes(len(folded))] * patterns.STAGES
    for stage in range(patterns.STAGES):
        sample = np.unique(positions[stage_of[empties_of(positions)] == stage])
        label = partial(labels, b"".join(stages), depth)
        target = np.concatenate(list(pool.map(label, np.array_split(sample, 16))))
        matrix = features(sample, folded)
        weights += ridge(matrix, target - matrix @ weights)
        error = np.std(target - matrix @ weights)
        print(f"  stage {stage}: labels spread {np.std(target):.1f} discs, {error:.1f} unexplained")
        rounded = np.clip(np.rint(weights[folded] * patterns.EIGHTHS), -127, 127).astype("i1")
        stages[stage:] = [rounded.tobytes()] * (patterns.STAGES - stage)
    return b"".join(stages)


def ridge(matrix: sparse.csr_matrix, target: Array) -> Array:
    """Solve a ridge regression by conjugate gradients."""
    shape = (matrix.shape[1],) * 2
    normal = LinearOperator(shape, lambda x: matrix.T @ (matrix @ x) + RIDGE * x, dtype=float)
    sightings = matrix.T @ np.ones(matrix.shape[0])
    scale = sparse.diags(1 / (sightings + RIDGE))
    return np.asarray(cg(normal, matrix.T @ target, M=scale, maxiter=60)[0])


def main() -> None:
    weights, began = bytes(patterns.STAGES * patterns.WEIGHTS_PER_STAGE), time.monotonic()
    with ProcessPoolExecutor() as pool:
        for number, (games, depth) in enumerate(GENERATIONS):
            seeds = (f"{number} {batch}" for batch in range(games // GAMES_PER_BATCH))
            positions = np.concatenate(list(pool.map(partial(self_play, weights), seeds)))
            weights = fit(positions, depth, pool)
            print(f"{time.monotonic() - began:.0f} s: learnt from {games:,} games", flush=True)
    patterns.WEIGHTS_FILE.write_bytes(lzma.compress(weights))


if __name__ == "__main__":
    main()
