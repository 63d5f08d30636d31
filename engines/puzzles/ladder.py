"""How hard the engine's next puzzle should be."""

from engines.progress.attempts import AttemptLog, Mark, Origin

EASIEST, HARDEST = 1, 8


def next_difficulty(log: AttemptLog, game: str) -> int:
    """Return how hard the engine's next puzzle should be: two solved make it one harder."""
    steps, difficulty = {Mark.SOLVED: 0.5, Mark.FAILED: -0.75, Mark.SKIPPED: -0.25}, 1.0
    for attempt in log.attempts(game, Origin.ENGINE):
        difficulty = min(max(difficulty + steps[attempt.mark], EASIEST), HARDEST)
    return int(difficulty)
