"""Othello's evaluation in floating point, as gradient descent needs it.

`engines/othello/kernel/evaluation.pxi` is the same network in whole numbers, for play.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from engines.othello.kernel import patterns

Array = NDArray[Any]

# The label is the final lead in discs that the side to move can expect.
POSITION = np.dtype(
    [("own", "u8"), ("other", "u8"), ("moves", "u1"), ("replies", "u1"), ("label", "f4")]
)
POSITIONS_PER_STEP, WARM_UP_STEPS = 16_384, 30
DECAY = 0.2  # It draws the rows that are seldom seen towards nothing.


class Parameters:
    """An array that Adam, the optimiser of Kingma and Ba, moves down its gradient."""

    def __init__(self, values: Array, scale: int, rate: float, decay: float = 0) -> None:
        """`scale` turns a value into the kernel's signed byte, and so bounds it."""
        self.values = values.astype("f4")
        self._scale, self._rate, self._decay, self._steps = scale, rate, decay, 0
        self._mean, self._mean_square = np.zeros_like(self.values), np.zeros_like(self.values)

    def descend(self, gradient: Array, pace: float) -> None:
        self._steps += 1
        self._mean += 0.2 * (gradient - self._mean)
        self._mean_square += max(0.01, 1 / self._steps) * (gradient**2 - self._mean_square)
        # The added term keeps one sighting of a rare row from moving it a whole step.
        step = self._mean / (np.sqrt(self._mean_square) + 64) + self._decay * self.values
        self.values -= pace * self._rate * step
        self.values.clip(-127 / self._scale, 127 / self._scale, out=self.values)

    def rounded(self) -> Array:
        return np.asarray(np.rint(self.values * self._scale), "i1")


class Network:
    """The embeddings and the output layer, which start out at random."""

    def __init__(self, random: np.random.Generator) -> None:
        self._random = random
        _, self._folded = np.unique(_twins(), return_inverse=True)
        rows = random.normal(0, 0.003, (self._folded.max() + 1, patterns.UNITS))
        rows[-64:] = 0.3  # Those for the empty squares: every unit starts out active.
        self._embeddings = Parameters(rows, patterns.EMBEDDING_SCALE, 0.01, DECAY)
        outputs = np.resize([-2.4, 2.4], (64, patterns.UNITS))
        self._outputs = Parameters(outputs, patterns.OUTPUT_SCALE, 0.08)

    def train(self, positions: Array, epochs: int) -> float:
        """Go over the positions at an ever slower pace. Returns the last epoch's error in discs."""
        errors, per_epoch = list[float](), len(positions) // POSITIONS_PER_STEP
        for _ in range(epochs):
            for batch in np.array_split(self._random.permutation(len(positions)), per_epoch):
                step = len(errors)
                pace = min((step + 1) / WARM_UP_STEPS, 1) * (1 - step / (epochs * per_epoch))
                errors.append(self._learn(positions[batch], pace))
        return float(np.mean(errors[-per_epoch:]) ** 0.5)

    def as_bytes(self) -> bytes:
        rows = self._embeddings.rounded()[self._folded], self._outputs.rounded()
        return np.vstack(rows).tobytes()

    def _learn(self, positions: Array, pace: float) -> float:
        """Take one step by backpropagation, and return the mean squared error before it."""
        empties = empties_of(positions)
        picks = _summing(self._folded[_rows_picked(positions)], len(self._embeddings.values))
        active = np.maximum(picks @ self._embeddings.values, 0)
        outputs = self._outputs.values[empties]
        errors = (np.einsum("ij,ij->i", active**2, outputs) - positions["label"])[:, None]
        self._outputs.descend(_summing(empties[:, None], 64).T @ (errors * active**2), pace)
        self._embeddings.descend(picks.T @ (2 * errors * outputs * active), pace)
        return float(np.mean(errors**2))


def empties_of(positions: Array) -> Array:
    return np.asarray(64 - np.bitwise_count(positions["own"] | positions["other"]), "i4")


def _rows_picked(positions: Array) -> Array:
    """Return for each position the row that each pattern and each count picks."""
    own, other = (
        np.unpackbits(positions[side].copy().view("u1").reshape(-1, 8), axis=1, bitorder="little")
        for side in ("own", "other")
    )
    values = np.zeros((64, len(patterns.PATTERNS)), "f4")
    for column, (_, bits) in enumerate(patterns.PATTERNS):
        values[bits, column] = 3 ** np.arange(len(bits))
    rows = ((own + 2 * other) @ values).astype("i4") + [start for start, _ in patterns.PATTERNS]
    counts = np.column_stack([positions["moves"], positions["replies"], empties_of(positions)])
    return np.hstack([rows, counts + patterns.COUNTS_START + 64 * np.arange(patterns.COUNTS)])


def _summing(picks: Array, rows: int) -> sparse.csr_matrix:
    """Return a sparse matrix that sums the rows which each line of `picks` names."""
    bounds = np.arange(0, picks.size + 1, picks.shape[1])
    return sparse.csr_matrix((np.ones(picks.size, "f4"), picks.ravel(), bounds), (len(picks), rows))


def _twins() -> Array:
    """Return for each embedding the lowest of those that its shape's symmetry makes equal to it."""
    lowest, starts = np.arange(patterns.OUTPUTS_START), dict(patterns.PATTERNS)
    for (start, bits), ways in zip(starts.items(), patterns.IMAGES, strict=True):
        numbers, values = np.arange(3 ** len(bits)), 3 ** np.arange(len(bits))
        digits = numbers[:, None] // values % 3
        for way in (way for way in ways if set(way) == set(bits)):
            image = digits[:, [bits.index(bit) for bit in way]] @ values
            lowest[start + numbers] = np.minimum(lowest[start + numbers], start + image)
    return lowest
