from collections import Counter
from random import Random

import pytest

from engines import AIPlayer, Side, new_game
from engines.catalog import GAMES
from engines.search import kernels
from engines.search.computer import DialledPlayer
from engines.search.engine import Engine
from tests.games import line, played


def game_of(name, level, seed, plies=8):
    game = new_game(name)
    for ply in range(plies):
        if not game.outcome:
            game.attempt(AIPlayer(level=level).choose_move(game, seed=100 * seed + ply))
    return line(game)


@pytest.mark.parametrize("level", [1, 3, 5])
@pytest.mark.parametrize("name", GAMES)
def test_games_differ_unless_they_are_seeded_alike(name, level):
    games = [game_of(name, level, seed) for seed in (0, 1, 2, 0)]
    assert games[0] == games[3]
    assert len(set(games)) > 1


def test_perfect_play_varies_among_equal_moves():
    game = played("connect-four", "4 4 4 4 4")
    assert len({AIPlayer(level=8).choose_move(game, seed=seed) for seed in range(8)}) > 1


def test_a_beginner_sometimes_sees_a_threat_and_sometimes_overlooks_it():
    game = played("connect-four", "1 7 1 7 1")
    moves = [AIPlayer(level=1).choose_move(game, seed=seed) for seed in range(40)]
    assert 5 < moves.count("1") < 35


def test_a_master_declines_a_draw_in_a_won_position_that_looks_level():
    game = played("connect-four", "4 4")
    assert [AIPlayer(level=8).accepts_draw(game, side) for side in Side] == [False, True]


@pytest.mark.parametrize(
    ("name", "size", "is_compiled"),
    [
        ("connect-four", "7x6", True),
        ("connect-four", "8x7", True),
        ("connect-four", "9x7", False),
        ("othello", "6x6", False),
        ("othello", "8x8", True),
        ("chess", "8x8", True),
    ],
)
def test_the_kernels_are_compiled_and_play_the_sizes_that_they_can(name, size, is_compiled):
    game = new_game(name, size=size)
    assert not kernels.is_missing(game)
    assert (type(kernels.engine_for(game, 8)) is not Engine) == is_compiled


@pytest.mark.parametrize("name", GAMES)
def test_a_search_ends_at_the_first_poll_after_it_is_told_to_stop(name):
    polls = []

    def stop():
        polls.append(None)
        return len(polls) >= 3

    out_of_book = {
        "connect-four": new_game("connect-four", size="8x7"),
        "chess": new_game("chess", position="chess960 0"),
        "othello": played("othello", "f5 f6 e6 f4 g7"),
    }
    AIPlayer(level=8).think(out_of_book[name], stop=stop)
    assert 3 <= len(polls) <= 5


def test_ctrl_c_passes_through_a_kernel():
    def stop():
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        AIPlayer(level=8).think(new_game("connect-four", size="8x7"), stop=stop)


@pytest.mark.parametrize(("dial", "shares"), [(3, {3: 1}), (3.25, {3: 0.75, 4: 0.25}), (8, {8: 1})])
def test_between_two_marks_the_dial_mixes_their_levels(dial, shares):
    random, player = Random(0), DialledPlayer(dial=dial)
    levels = Counter(player.level_for_move(random) for _ in range(1_000))
    assert {level: count / 1_000 for level, count in levels.items()} == pytest.approx(
        shares, abs=0.04
    )


@pytest.mark.parametrize("dial", [0.99, 8.01, float("nan")])
def test_the_dial_ends_at_beginner_and_master(dial):
    with pytest.raises(ValueError, match="from 1 to 8"):
        DialledPlayer(dial=dial)
