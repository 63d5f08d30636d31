"""Learns which moves look natural from a collection of people's games, and writes the weights.

A seeded sample of positions is drawn from the games. The network scores every legal move in each,
and Adam raises the share that the softmax of those scores gives to the move that was played.
"""

import argparse
import json
import lzma
from array import array
from collections import defaultdict
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from engines.catalog import GAMES, new_game
from engines.core.tree import MoveNode
from engines.formats.gamefile import GameFile
from engines.search.policy import SCALE, Policy, policy_for
from engines.tuning.checkpoints import resumed

GAMES_SAMPLED, SHARE_OF_MOVES = 3_500, 0.5
POSITIONS_PER_BATCH, HELD_OUT_BATCHES = 256, 16
LEAST_SIGHTINGS = 40  # A rarer feature gets no weights.
HIDDEN, EPOCHS = 24, 6
RATE, DECAY = 0.006, 0.04  # Adam's first step, and the pull of each weight towards zero.
SIGNS = np.repeat(np.array([1, -1], "f4"), HIDDEN // 2)

Array = NDArray[Any]


class Batch(NamedTuple):
    """Some positions, with a row of features for each legal move. The move played comes first."""

    features: sparse.csr_matrix
    firsts: Array  # The row at which each position begins.


def sampled_moves(path: Path) -> list[MoveNode[Any]]:
    file, random = GameFile.open(path), Random(0)
    entries = random.sample(list(file), GAMES_SAMPLED)
    moves = [move for entry in entries for move in file.load(entry).history.main_line()]
    return random.sample(moves, int(SHARE_OF_MOVES * len(moves)))


def described(policy: Policy[Any], path: Path) -> tuple[list[str], list[Batch]]:
    """Return the names of the common features, and the sample in batches."""
    numbers = defaultdict[str, int](count().__next__)
    columns, ends, firsts = array("i"), array("i", [0]), []
    for node in sampled_moves(path):
        if others := [move for move in node.before.legal_moves() if move != node.move]:
            firsts.append(len(ends) - 1)
            for features in policy.features(node.before, [node.move, *others]):
                columns.extend(map(numbers.__getitem__, features))
                ends.append(len(columns))
    common = np.flatnonzero(np.bincount(columns) >= LEAST_SIGHTINGS)
    rows = sparse.csr_matrix((np.ones(len(columns), "f4"), columns, ends))[:, common]
    return np.array(list(numbers))[common].tolist(), list(batched(rows, np.array(firsts)))


def batched(rows: sparse.csr_matrix, firsts: Array) -> Iterator[Batch]:
    for start in range(0, len(firsts) - POSITIONS_PER_BATCH, POSITIONS_PER_BATCH):
        end = start + POSITIONS_PER_BATCH
        yield Batch(rows[firsts[start] : firsts[end]], firsts[start:end] - firsts[start])


def predicted(weights: Array, batch: Batch) -> tuple[Array, Array]:
    """Return each move's hidden units, and its chance of being played."""
    hidden = np.maximum(batch.features @ weights, 0)
    odds, choices = np.exp(hidden @ SIGNS), np.diff(batch.firsts, append=len(hidden))
    return hidden, odds / np.repeat(np.add.reduceat(odds, batch.firsts), choices)


def gradient(weights: Array, batch: Batch) -> Array:
    """Return the slope of the cross-entropy."""
    hidden, errors = predicted(weights, batch)
    errors[batch.firsts] -= 1
    return np.asarray(batch.features.T @ (errors[:, None] * SIGNS * (hidden > 0)))


def accuracy(weights: Array, batch: Batch) -> float:
    """Return the share of positions in which the most natural move was played."""
    _, chances = predicted(weights, batch)
    return float(np.mean(chances[batch.firsts] == np.maximum.reduceat(chances, batch.firsts)))


def fit(batches: list[Batch], held_out: list[Batch]) -> Array:
    """Return weights trained on some batches, and print how well they foresee the others."""
    random = np.random.default_rng(0)
    weights = random.normal(0, 0.03, (batches[0].features.shape[1], HIDDEN)).astype("f4")
    momentum, variance = np.zeros_like(weights), np.zeros_like(weights)
    for epoch in range(EPOCHS):
        for step, number in enumerate(random.permutation(len(batches)), epoch * len(batches)):
            slope = gradient(weights, batches[number])
            momentum += 0.1 * (slope - momentum)
            variance += max(0.002, 1 / (step + 1)) * (slope**2 - variance)
            rate = RATE * (1 - step / (EPOCHS * len(batches)))
            weights -= rate * (momentum / (np.sqrt(variance) + 0.1) + DECAY * weights)
        share = np.mean([accuracy(weights, batch) for batch in held_out])
        print(f"epoch {epoch + 1}: {share:.1%} of held-out moves are foreseen", flush=True)
    return weights


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=[name for name in GAMES if policy_for(new_game(name))])
    parser.add_argument("collection", type=Path)
    options = parser.parse_args()
    policy = policy_for(new_game(options.game))
    assert policy
    names, batches = resumed(f"{options.game}-policy", described, policy, options.collection)
    print(f"{len(batches) * POSITIONS_PER_BATCH:,} positions, {len(names):,} features")
    weights = fit(batches[HELD_OUT_BATCHES:], batches[:HELD_OUT_BATCHES])
    rows = dict(sorted(zip(names, np.rint(SCALE * weights).astype(int).tolist(), strict=True)))
    policy.weights_file.write_bytes(lzma.compress(json.dumps(rows, separators=(",", ":")).encode()))


if __name__ == "__main__":
    main()
