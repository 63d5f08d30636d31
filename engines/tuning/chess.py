"""Learns the chess evaluation by self-play, from the usual piece values alone, and writes it.

Each generation plays quick games with the last one's weights. A position's label is the points that
its own search expects, blended with the label of the next, so that results flow back through the
game. The weights are then fitted to the labels of the quiet positions.
"""

import json
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import pairwise
from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import optimize, sparse
from scipy.special import expit

from engines.chess.board import ChessBoard
from engines.chess.kernel.engine import WEIGHTS_FILE, core, read_margins, set_up
from engines.search.budget import Budget
from engines.tuning.checkpoints import resumed

# Games, and the least nodes for each of their moves.
GENERATIONS = ((750, 200), (1_500, 300), (3_000, 400), (8_000, 700), (16_000, 1_200))
GAMES_PER_BATCH, MAX_GAME_LENGTH = 250, 260
RANDOM_PLIES = (4, 10)
STRAY = 0.01  # The chance of a random move later on, which brings unbalanced positions.
RESIGNS_AT = 900
SPREAD = 170  # A lead of so many centipawns is worth 73% of the points.
MEMORY = 0.94  # How much of a label comes from the next one.
# Beside the summed loss, the cost of a squared centipawn: of drift from the first weights, and of
# difference between the weights of neighbouring squares or mobilities.
PULL, SMOOTHING = 1e-3, 6e-3
PIECE_VALUES = (90, 330, 340, 500, 1000), (120, 340, 360, 600, 1100)
TERMS = core.Term.TERMS

Array = NDArray[Any]
# For each position: its count of each term, and its two phase shares with its label.
Batch = tuple[sparse.csr_matrix, Array]


def play(search: core.Search, least_nodes: int, random: Random) -> Iterator[tuple[Any, ...]]:
    """Play a game, and yield the trace of each quiet position with White's expected points."""
    set_up(search, ChessBoard.from_fen())
    random_plies, steps, label = random.randint(*RANDOM_PLIES), [], 0.5
    for ply in range(MAX_GAME_LENGTH):
        search.begin(Budget())
        score, move = search.best(depth := 1)
        while move and search.nodes < least_nodes and depth < 12 and ply >= random_plies:
            score, move = search.best(depth := depth + 1)
        is_drawn, is_stray = search.is_drawn(), ply < random_plies or random.random() < STRAY
        label = 0.5 if is_drawn else expit(score * (-1) ** ply / SPREAD)
        if is_drawn or not move or abs(score) > RESIGNS_AT:
            break
        is_usable = ply >= random_plies and search.is_quiet(move)
        steps.append((search.trace() if is_usable else None, label, 0 if is_stray else MEMORY))
        search.push(random.choice(search.legal_moves()) if is_stray else move)
    for trace, own, memory in reversed(steps):
        label = (1 - memory) * own + memory * label
        if trace:
            yield *trace, label


def self_play(weights: list[list[int]], least_nodes: int, seed: str) -> Batch:
    """Play a batch of games, and return their labelled positions."""
    random, search = Random(seed), core.Search(weights, read_margins(), 12)
    rows = [row for _ in range(GAMES_PER_BATCH) for row in play(search, least_nodes, random)]
    counts = np.frombuffer(b"".join(row[0] for row in rows), "i1").reshape(-1, TERMS)
    return sparse.csr_matrix(counts), np.array([row[1:] for row in rows])


def played(weights: list[list[int]], least_nodes: int, seed: str) -> Batch:
    """Return a batch of self-play, from its checkpoint if an earlier run made one."""
    return resumed(f"chess-games-{seed}", self_play, weights, least_nodes, seed)


def roughness() -> sparse.csr_matrix:
    """Return a matrix that takes the difference between each two weights that ought to be alike."""
    term, pairs = core.Term, []
    for at in range(term.PLACEMENT, term.KNIGHT_MOBILITY):
        kind, square = divmod(at - term.PLACEMENT, 64)
        rank, file = divmod(square, 8)
        if file < 7:
            pairs.append((at, at + 1))
        if rank < 7 and kind > 0:
            pairs.append((at, at + 8))
    mobilities = (each for each in term if term.KNIGHT_MOBILITY <= each <= term.DOUBLED)
    for start, end in pairwise(mobilities):
        pairs += pairwise(range(start, end))
    one, other = np.transpose(pairs)
    return sparse.eye(TERMS, format="csr")[one] - sparse.eye(TERMS, format="csr")[other]


def fit(batches: list[Batch], weights: Array, first_weights: Array) -> Array:
    """Return new weights by logistic regression, each scaled by how much the data says of it."""
    counts = sparse.vstack([counts for counts, _ in batches], "csr", float)
    facts = np.concatenate([facts for _, facts in batches])
    shares, labels = facts[:, :2], facts[:, 2]
    scale = (counts.power(2).T @ shares**2 / (6 * SPREAD**2) + 4 * SMOOTHING) ** -0.5
    penalty = PULL * sparse.eye(TERMS) + SMOOTHING * roughness().T @ roughness()

    def loss(change: Array) -> tuple[float, Array]:
        trial = weights + change.reshape(-1, 2) * scale
        leads = (counts @ trial * shares).sum(axis=1) / SPREAD
        slope = counts.T @ ((expit(leads) - labels)[:, None] * shares) / SPREAD
        drift = trial - first_weights
        total = (np.logaddexp(0, leads) - labels * leads).sum() + (drift * (penalty @ drift)).sum()
        return total, ((slope + 2 * penalty @ drift) * scale).ravel()

    found = optimize.minimize(
        loss, np.zeros(2 * TERMS), jac=True, method="L-BFGS-B", options={"maxiter": 150, "ftol": 0}
    )
    print(f"  {len(labels):,} positions, loss {found.fun / len(labels):.4f}")
    return np.asarray(weights + found.x.reshape(-1, 2) * scale)


def rounded(weights: Array) -> Array:
    return np.asarray(np.rint(weights), int)


def write(weights: Array) -> None:
    """Write a line for each term: its middlegame weights, and its endgame weights."""
    lines = (
        f' "{term.name.lower()}": {json.dumps(rounded(weights[term:end]).T.tolist())}'
        for term, end in pairwise(core.Term)
    )
    WEIGHTS_FILE.write_text("{\n" + ",\n".join(lines) + "\n}\n")


def main() -> None:
    first_weights = np.zeros((TERMS, 2))
    first_weights[core.Term.MATERIAL :][:5] = np.transpose(PIECE_VALUES)
    weights, began = first_weights, time.monotonic()
    earlier: list[Batch] = []
    with ProcessPoolExecutor() as pool:
        for number, (games, nodes) in enumerate(GENERATIONS):
            seeds = (f"{number}-{batch}" for batch in range(games // GAMES_PER_BATCH))
            batches = list(pool.map(partial(played, rounded(weights).tolist(), nodes), seeds))
            weights = resumed(f"chess-{number}", fit, earlier + batches, weights, first_weights)
            earlier = batches
            write(weights)
            print(f"{time.monotonic() - began:.0f} s: learnt from {games:,} games", flush=True)


if __name__ == "__main__":
    main()
