"""How hard the engine's next puzzle should be."""

from engines.progress.attempts import AttemptLog, Mark, Origin

EASIEST, HARDEST = 1, 8
STEPS = {Mark.SOLVED: 0.5, Mark.FAILED: -0.75, Mark.SKIPPED: -0.25}


def next_difficulty(log: AttemptLog, game: str, after: Mark | None = None) -> int:
    """Return how hard the next puzzle should be, now or `after` one more with that mark."""
    rung: float = EASIEST
    for attempt in log.attempts(game, Origin.ENGINE):
        is_chosen = attempt.mark is Mark.CHOSEN
        rung = _on_the_ladder(attempt.place if is_chosen else rung + STEPS[attempt.mark])
    return int(_on_the_ladder(rung + STEPS[after]) if after else rung)


def _on_the_ladder(rung: float) -> float:
    return min(max(rung, EASIEST), HARDEST)
