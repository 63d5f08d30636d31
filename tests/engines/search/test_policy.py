import math
from collections import Counter
from random import Random

import pytest

from engines import AIPlayer, new_game
from engines.othello.board import OthelloBoard
from engines.search.engine import SearchRequest
from engines.search.levels import LEVELS, Level
from engines.search.policy import policy_for
from tests.games import played


def chances(game):
    """The policy's chance of each legal move, by its code."""
    board, moves = game.board, game.board.legal_moves()
    odds = list(map(math.exp, policy_for(game).naturalness(board, moves)))
    return {board.code(move): each / sum(odds) for move, each in zip(moves, odds, strict=True)}


def most_natural(game):
    return max(chances(game).items(), key=lambda item: item[1])[0]


@pytest.mark.parametrize("name", ["chess", "othello"])
def test_the_weights_stay_under_200_kilobytes(name):
    assert policy_for(new_game(name)).weights_file.stat().st_size < 200_000


def test_it_is_natural_to_take_back():
    assert most_natural(played("chess", "e4 e5 Nf3 Nc6 d4 exd4 Nxd4 Nxd4")) == "d1d4"


def test_a_knight_looks_better_in_the_centre_than_on_the_rim():
    opening = chances(new_game("chess"))
    assert opening["g1f3"] > 10 * max(opening["g1h3"], opening["b1a3"])


def test_a_move_is_as_natural_for_black_as_for_white():
    white, black = played("chess", "e3 e5 e4 Nf6"), played("chess", "e4 e5 Nf3")
    flipped = str.maketrans("12345678", "87654321")
    mirrored = {move.translate(flipped): chance for move, chance in chances(black).items()}
    assert chances(white) == pytest.approx(mirrored)


def test_an_othello_move_is_as_natural_in_a_mirror():
    game = played("othello", "f5 f6 e6 f4 g5 e7 f7 h5")
    text = game.board.text()
    rows = [text[start : start + 8][::-1] for start in range(0, 64, 8)]
    image = game.type.from_board(OthelloBoard.from_text("".join(rows) + text[64:]))
    flipped = str.maketrans("abcdefgh", "hgfedcba")
    mirrored = {move.translate(flipped): chance for move, chance in chances(image).items()}
    assert chances(game) == pytest.approx(mirrored)


def test_at_a_temperature_of_one_equal_moves_are_drawn_by_their_chances():
    game, level = played("othello", "f5 f6 e6 f4"), Level(policy_weight=100, temperature=1)
    request = SearchRequest(game, level, Random(0))
    firsts = Counter(game.board.code(next(iter(request.biases()))) for _ in range(1_000))
    shares = {move: firsts[move] / 1_000 for move in game.legal_moves()}
    assert shares == pytest.approx(chances(game), abs=0.05)


@pytest.mark.parametrize("level", [1, 2, 3, 4, 5])
def test_out_of_the_book_a_weak_level_prefers_natural_moves(level):
    game = played("chess", "a3 h6")
    natural = chances(game)
    moves = [AIPlayer(level=level).choose_move(game, seed=seed) for seed in range(20)]
    assert sum(map(natural.get, moves)) / len(moves) > 1.5 / len(natural)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("name", ["chess", "othello"])
def test_every_level_plays_a_named_opening(name, level):
    for seed in range(5):
        game = new_game(name)
        for ply in range(6):
            move = AIPlayer(level=level).choose_move(game, seed=10 * seed + ply)
            assert game.board.parse(move) in game.type.evaluation.book.moves_in(game.board)
            game.attempt(move)
        assert game.type.openings.opening_at(game.history.current)


@pytest.mark.parametrize("size", ["4x4", "6x6", "10x10"])
def test_othello_on_other_boards_is_played_without_the_policy(size):
    game = new_game("othello", size=size)
    assert policy_for(game) is None
    assert len({AIPlayer(level=1).choose_move(game, seed=seed) for seed in range(8)}) > 1
