"""The ways in which people write a game's moves down."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple


class Dialect(NamedTuple):
    """One way to write a game's moves and move numbers, such as German piece letters."""

    moves_in: Callable[[str], tuple[str, ...]]  # The moves that a word spells; none for any other.
    has_bare_numbers: bool = True  # Whether a number without a dot is a move number.
    has_strict_numbers: bool = True  # Not where passes, or rows of moves, upset the count.


def run_together(move: str, *, has_bare_numbers: bool = True) -> Dialect:
    """Return a dialect whose moves, each matching `move`, need no space between them."""
    pattern = re.compile(move, re.IGNORECASE | re.ASCII)

    @lru_cache(maxsize=1024)
    def moves_in(word: str) -> tuple[str, ...]:
        return () if pattern.sub("", word).strip("-") else tuple(pattern.findall(word))

    return Dialect(moves_in, has_bare_numbers, has_strict_numbers=False)
