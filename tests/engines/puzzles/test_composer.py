from random import Random

import pytest

from engines.catalog import GAMES
from engines.puzzles.composer import compose
from engines.search.analysis import AnalysisRequest, answer
from engines.search.budget import BudgetExhaustedError


@pytest.mark.parametrize("difficulty", [1, 4])
@pytest.mark.parametrize("name", GAMES)
def test_each_of_the_solvers_moves_stands_out(name, difficulty):
    position, solution, _ = compose(GAMES[name], difficulty, Random(difficulty))
    game = GAMES[name].new_game(position=position)
    assert len(solution) % 2
    for ply, move in enumerate(solution):
        if ply % 2 == 0:
            best, second = answer(game, AnalysisRequest(8, wanted=2))
            assert best.move == move and best.chances > max(0.6, second.chances)
            if name == "chess":
                assert second.score < 150
            else:
                assert (best.chances, second.chances <= 0.5) == (1, True)
        game.attempt(move)
    assert [each.code for each in game.history.main_line() if not each.is_pass] == solution


@pytest.mark.parametrize("difficulty", [1, 3, 6])
def test_in_connect_four_each_step_of_difficulty_is_one_more_move_to_the_win(difficulty):
    position = compose(GAMES["connect-four"], difficulty, Random(0)).position
    (best,) = answer(GAMES["connect-four"].new_game(position=position), AnalysisRequest(8))
    assert best.mate == difficulty + 1


@pytest.mark.parametrize("difficulty", [1, 3, 6])
def test_in_othello_each_step_of_difficulty_is_two_more_empty_squares(difficulty):
    position = compose(GAMES["othello"], difficulty, Random(0)).position
    assert position.count("-") - 2 * difficulty in (1, 2)


def test_composing_can_be_stopped():
    with pytest.raises(BudgetExhaustedError):
        compose(GAMES["chess"], 8, Random(0), stop=lambda: True)
