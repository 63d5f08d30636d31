"""When a card is due again. A card is a position of a repertoire, or one of the player's mistakes.

The intervals are those of FSRS, the Free Spaced Repetition Scheduler. Nothing of them is stored:
they are worked out from the log of attempts.
"""

from collections.abc import Callable, Collection
from datetime import UTC, datetime, timedelta
from functools import lru_cache
from typing import NamedTuple

from fsrs import Card, Rating, Scheduler

from engines.core.text import duration
from engines.progress.attempts import Attempt, AttemptLog, Mark, Origin

Clock = Callable[[], float]  # Gives the seconds since 1970.

_DAY = 24 * 3600
_RATINGS = {Mark.SOLVED: Rating.Good, Mark.FAILED: Rating.Again}
# With one step, only a missed card comes back on the same day. Fuzzing would add chance.
_AFTER_A_MISS = (timedelta(minutes=10),)
_FSRS = Scheduler(
    learning_steps=_AFTER_A_MISS, relearning_steps=_AFTER_A_MISS, enable_fuzzing=False
)


class Recall(NamedTuple):
    """How well a card is remembered. Its times are in seconds since 1970."""

    card: Card
    answered: int = 0
    due: int = 0
    misses: int = 0
    is_missed: bool = False  # At its last answer.

    def after(self, mark: Mark, time: int) -> "Recall":
        """Return the recall after one more answer."""
        time = max(time, self.answered)  # The clock may have been set back.
        card, _ = _FSRS.review_card(self.card, _RATINGS[mark], datetime.fromtimestamp(time, UTC))
        is_missed = mark is Mark.FAILED
        return Recall(card, time, int(card.due.timestamp()), self.misses + is_missed, is_missed)


_NEW = Recall(Card(card_id=0))


class Schedule:
    """The cards of one game and origin that have been answered. It keeps up with its log."""

    def __init__(self, log: AttemptLog, game: str, origin: Origin, clock: Clock) -> None:
        self._log, self._game, self._origin, self._clock = log, game, origin, clock
        self._recalls: dict[str, Recall] = {}
        self._counted = 0  # The attempts of the log that have been looked at.
        self._catch_up()

    @property
    def recalls(self) -> dict[str, Recall]:
        """How well each card is remembered, by its key."""
        self._catch_up()
        return self._recalls

    def note(self, key: str, mark: Mark) -> None:
        """Log an answer. If that raises `StorageError`, the answer still counts here."""
        self._log.add(Attempt(int(self._clock()), self._game, self._origin, mark, key))

    def waiting(self, keys: Collection[str]) -> list[str]:
        """Return the cards to ask: those last missed, then those longest due, and then new ones."""
        recalls, now = self.recalls, self._clock()
        due = [key for key in keys if key in recalls and recalls[key].due <= now]
        due.sort(key=lambda key: (not recalls[key].is_missed, recalls[key].due))
        return due + [key for key in keys if key not in recalls]

    def counts(self, keys: Collection[str]) -> dict[str, int]:
        """Return how many of some cards are "due", and how many are "new"."""
        recalls, now = self.recalls, self._clock()
        times = [recall.due for recall in map(recalls.get, keys) if recall]
        return {"due": sum(time <= now for time in times), "new": len(keys) - len(times)}

    def time_to_next(self, keys: Collection[str]) -> str:
        """Return how soon another of some cards falls due, such as "2 days", or "" if none will."""
        recalls, now = self.recalls, self._clock()
        waits = (recalls[key].due - now for key in keys if key in recalls)
        seconds = min((wait for wait in waits if wait > 0), default=0)
        return duration(seconds) if seconds else ""

    def _catch_up(self) -> None:
        # An answer from the far future would hide its card, so it counts as an old one.
        future = self._clock() + _DAY
        for time, game, origin, mark, key, _ in self._log.since(self._counted):
            self._counted += 1
            if (game, origin) == (self._game, self._origin) and mark in _RATINGS:
                recall = self._recalls.get(key, _NEW)
                self._recalls[key] = recall.after(mark, time if time < future else 0)


schedule_of = lru_cache(6)(Schedule)  # A long log takes a second to work through.
