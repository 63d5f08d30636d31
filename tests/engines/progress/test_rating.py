from random import Random

import pytest

from engines.progress.rating import FIRST_RATING, dial_for, rating_after
from engines.progress.statistics import Statistics


@pytest.mark.parametrize("strength", [1.5, 4, 7.5])
def test_the_dial_finds_a_players_strength(strength):
    random, rating, scores = Random(0), FIRST_RATING, []
    for games in range(50):
        dial = dial_for(rating)
        scores.append(random.random() < 1 / (1 + 8 ** (dial - strength)))
        rating = rating_after(rating, games, dial, scores[-1])
    assert abs(rating - strength) < 0.7 and 14 <= sum(scores[10:]) <= 26


@pytest.mark.parametrize(
    ("result", "way"),
    [
        ((1, "3", ""), 1),
        ((1, "auto 3.00", ""), 1),
        ((1, "3", "tips"), 0),
        ((0.5, "8", "undo"), 0),
        ((1, "", ""), 0),
        ((0, "3", "undo"), -1),
    ],
)
def test_only_the_computer_moves_the_rating_and_help_never_raises_it(result, way):
    score, level, help_used = result
    total = Statistics.of([(score, level, "", help_used, None)])
    assert ((total.rating > FIRST_RATING) - (total.rating < FIRST_RATING), total.played) == (way, 1)
