"""Players who are fixed at a level, against level auto. Takes a game, and then any levels."""

import sys
from random import Random
from statistics import fmean

from benchmarks.contestants import AtLevel
from benchmarks.match import POINTS, play
from engines.progress.rating import FIRST_RATING, dial_for, rating_after

GAMES, SETTLING = 50, 10


def scores(name, level):
    """Yield the player's score in each game, and their rating after it."""
    rating, random = FIRST_RATING, Random(level)
    for number in range(GAMES):
        side, dial = number % 2, dial_for(rating)
        players = (AtLevel(level), AtLevel(dial))
        game, _ = play(name, [], players[::-1] if side else players, random)
        score = abs(side - POINTS[game.result])
        rating = rating_after(rating, number, dial, score)
        yield score, rating


def main():
    for level in sys.argv[2:] or (2, 4, 6):
        points, ratings = zip(*scores(sys.argv[1], level), strict=True)
        settled = f"{fmean(points[SETTLING:]):.0%} over games {SETTLING + 1} to {GAMES}"
        print(f"level {level}: {settled}, and then rated {ratings[-1]:.1f}", flush=True)


if __name__ == "__main__":
    main()
