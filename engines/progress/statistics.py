"""What a player's results in one game add up to."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Self

from engines.progress.rating import FIRST_RATING, rating_after
from engines.progress.results import AUTO, dial_in

MAX_COURSE = 60  # The latest ratings that are kept for a graph.
_COLUMNS = {1: 0, 0.5: 1, 0: 2}


@dataclass
class Statistics:
    """Counts and a rating. It holds only what JSON can, so that the index can keep it."""

    # Won, drawn and lost by level, such as "3", "4.5" or "auto", and "" for an outside engine.
    by_level: dict[str, list[int]] = field(default_factory=dict)
    by_friend: dict[str, list[int]] = field(default_factory=dict)  # The same, by login.
    helped_wins: int = 0
    reviewed: int = 0
    blunders: int = 0
    rated: int = 0
    course: list[float] = field(default_factory=lambda: [FIRST_RATING])  # The latest ratings.

    @classmethod
    def of(cls, results: Iterable[tuple[float, str, str, str, int | None]]) -> Self:
        """Sum up the score, level, friend, help and blunders of each result, in order."""
        total = cls()
        for score, level, friend, help_used, blunders in results:
            if friend and not level:
                counts = total.by_friend.setdefault(friend, [0, 0, 0])
            else:
                group = AUTO if level.startswith(AUTO) else level
                counts = total.by_level.setdefault(group, [0, 0, 0])
            counts[_COLUMNS[score]] += 1
            total.helped_wins += bool(help_used and score == 1)
            if blunders is not None:
                total.reviewed += 1
                total.blunders += blunders
            if level and not (help_used and score):  # A loss counts, whatever help it had.
                total.course.append(rating_after(total.rating, total.rated, dial_in(level), score))
                total.rated += 1
        del total.course[:-MAX_COURSE]
        return total

    @property
    def rating(self) -> float:
        return self.course[-1]

    @property
    def totals(self) -> list[int]:
        """The games won, drawn and lost."""
        rows = (*self.by_level.values(), *self.by_friend.values())
        return [sum(counts[at] for counts in rows) for at in _COLUMNS.values()]

    @property
    def played(self) -> int:
        return sum(self.totals)
