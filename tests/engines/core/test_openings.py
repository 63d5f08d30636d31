"""The names of openings."""

import pytest

from engines.catalog import GAMES
from engines.formats.tags import opening_name
from tests.games import played, read


def name(game):
    return opening_name(game, game.history.end)


@pytest.mark.parametrize("moves", ["d4 Nf6 c4 e6 Nc3 Bb4", "c4 e6 Nc3 Bb4 d4 Nf6 h3 h6"])
def test_a_transposition_counts_and_the_name_outlasts_the_table(moves):
    assert name(played("chess", moves)) == "Nimzo-Indian Defense"


def test_a_variation_is_named_with_its_family():
    assert name(played("chess", "e4 c5 c3")) == "Sicilian Defense: Alapin Variation"


@pytest.mark.parametrize(
    "moves", ["f5 d6 c3 d3 c4", "c4 e3 f6 e6 f5", "e6 f4 c3 c4 d3", "d3 c5 f6 f5 e6"]
)
def test_an_othello_opening_is_known_in_all_four_orientations(moves):
    assert name(played("othello", moves)) == "Tiger"


def test_a_files_own_name_comes_first_unless_it_is_unknown():
    assert name(read('[Opening "Mine"]\n\n1. e4 c5 *')) == "Mine"
    assert name(read('[Opening "?"]\n\n1. e4 c5 *')) == "Sicilian Defense"


def test_a_game_with_no_moves_or_no_table_has_none():
    assert name(played("chess")) == name(played("connect-four", "4")) == ""


@pytest.mark.parametrize(("game", "orientations"), [("chess", 1), ("othello", 4)])
def test_no_position_is_named_twice(game, orientations):
    table = GAMES[game].openings
    assert len(table.by_position) == orientations * len(table.openings)
