from random import Random

import pytest

from engines import AIPlayer, HumanPlayer, InvalidMove, Side, new_game
from engines.catalog import GAMES
from engines.search.alphabeta import MARGIN, Search
from engines.search.budget import WIN, Budget
from engines.search.deepening import deepen
from engines.search.levels import LEVELS, Level
from tests.games import FOOLS_MATE, played


def choice(game, level):
    return AIPlayer(level=level).choose_move(game, seed=1)


def minimax(evaluation, board, depth, ply=0):
    if not board.legal_moves():
        winner = board.outcome().winner
        score = WIN + MARGIN * evaluation.margin(board) - ply
        return 0 if winner is None else score if winner is board.turn else -score
    if depth == 0:
        return evaluation.score(board)
    return max(
        -minimax(evaluation, board.after(m), depth - 1, ply + 1) for m in board.legal_moves()
    )


@pytest.mark.parametrize(("name", "depth"), [("connect-four", 4), ("othello", 3), ("chess", 2)])
@pytest.mark.parametrize("seed", range(4))
def test_pruning_does_not_change_the_minimax_score(name, depth, seed):
    game, random = new_game(name), Random(seed)
    for _ in range(6):
        game.attempt(random.choice(game.legal_moves()))
    level, budget = Level(depth, has_quiescence=False), Budget()
    search = Search(game.board, game.type.evaluation, level, budget, random, set())
    best = deepen(search, dict.fromkeys(game.board.legal_moves(), 0), level, budget)
    assert best.score == minimax(game.type.evaluation, game.board, depth)


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_takes_a_win_in_one(level):
    assert choice(played("connect-four", "1 2 1 2 1 2"), level) == "1"
    assert choice(played("chess", "f3 e5 g4"), level) == "d8h4"


@pytest.mark.parametrize("level", range(2, 7))
def test_from_level_two_it_blocks_a_four(level):
    assert choice(played("connect-four", "1 7 1 7 1"), level) == "1"


def test_it_finds_a_mate_in_two():
    assert choice(new_game("chess", position="kbK5/pp6/1P6/8/8/8/8/R7 w - -"), 5) == "a1a6"


def test_it_does_not_take_a_guarded_pawn_with_its_queen():
    assert choice(new_game("chess", position="4k3/8/2p5/3p4/8/8/3Q4/4K3 w - -"), 3) != "d2d5"


@pytest.mark.parametrize(
    ("name", "size"), [("connect-four", "9x9"), ("othello", "4x4"), ("othello", "10x10")]
)
def test_it_plays_other_sizes_to_the_end(name, size):
    game = new_game(name, size=size)
    while not game.outcome:
        assert not isinstance(game.attempt(choice(game, 2)), InvalidMove)


@pytest.mark.parametrize("name", GAMES)
def test_a_search_that_is_stopped_at_once_still_gives_a_legal_move(name):
    game = new_game(name)
    move = AIPlayer(level=8).choose_move(game, stop=lambda: True)
    assert not isinstance(game.attempt(move), InvalidMove)


def test_nobody_has_a_move_for_a_finished_game_and_a_person_never_has():
    assert choice(played("chess", FOOLS_MATE), 3) is None
    assert HumanPlayer("Ann").choose_move(new_game("chess")) is None


def test_it_takes_a_draw_when_behind_and_not_when_ahead():
    game = new_game("chess", position="4k3/8/8/8/8/8/3Q4/4K3 w - -")
    assert [AIPlayer().accepts_draw(game, side) for side in Side] == [False, True]
