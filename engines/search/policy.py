"""How natural each move looks to a person, before any search."""

import json
import lzma
from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cached_property
from importlib import import_module
from pathlib import Path
from typing import Any, ClassVar, Generic

from engines.core.board import B
from engines.core.game import AnyGame
from engines.search.levels import Level

SCALE = 32  # The weights are stored as whole numbers, this many times their size.


class Policy(ABC, Generic[B]):
    """A small neural network that has learnt which moves people play in one kind of game.

    Each feature of a move picks a row of weights, and the rows sum to the hidden units. The first
    half of those speak for the move, and the second half against it.
    """

    weights_file: ClassVar[Path]
    levels: ClassVar[dict[int, Level]]  # For the search in plain Python.

    @abstractmethod
    def features(self, board: B, moves: Sequence[Any]) -> list[list[str]]:
        """Return the names of what a player would notice about each move."""

    def naturalness(self, board: B, moves: Sequence[Any]) -> list[float]:
        """Return the logarithm of each move's chance of being played, give or take a constant."""
        return [self._output(features) for features in self.features(board, moves)]

    def _output(self, features: list[str]) -> float:
        rows = filter(None, map(self._weights.get, features))  # Rare features have no weights.
        hidden = [max(sum(column), 0) for column in zip(*rows, strict=True)]
        half = len(hidden) // 2
        return (sum(hidden[:half]) - sum(hidden[half:])) / SCALE

    @cached_property
    def _weights(self) -> dict[str, list[int]]:
        return dict(json.loads(lzma.decompress(self.weights_file.read_bytes())))


def policy_for(game: AnyGame) -> Policy[Any] | None:
    """Return the policy of a game, if it has one and is played on its standard board."""
    module = game.type.evaluation.policy_module
    if not module or game.board.size != game.type.rules.standard_size:
        return None
    policy: Policy[Any] = import_module(module).POLICY
    return policy
