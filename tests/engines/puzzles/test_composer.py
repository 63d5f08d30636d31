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
            assert name == "chess" or (best.chances, second.chances <= 0.5) == (1, True)
        game.attempt(move)
    assert [each.code for each in game.history.main_line() if not each.is_pass] == solution


@pytest.mark.parametrize("name", ["connect-four", "othello"])
def test_a_harder_puzzle_is_given_when_one_is_asked_for(name):
    easy, hard = (compose(GAMES[name], wanted, Random(0)).difficulty for wanted in (1, 6))
    assert easy <= 2 and hard >= 5


def test_composing_can_be_stopped():
    with pytest.raises(BudgetExhaustedError):
        compose(GAMES["chess"], 8, Random(0), stop=lambda: True)
