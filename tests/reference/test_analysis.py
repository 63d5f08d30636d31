"""The values that analysis puts on the board, once it has settled."""

import pytest

from engines.coach.tips import value
from engines.connect_four.board import STANDARD_SIZE
from engines.connect_four.kernel.engine import KernelEngine
from engines.search.budget import Budget
from tests.tui.screen.driving import running
from tui.control.coach import coach
from tui.control.coach.coach import Coach
from tui.control.new_game.game_setup import Seat, set_up

pytestmark = pytest.mark.reference


@pytest.fixture(autouse=True)
def no_pauses(monkeypatch):
    monkeypatch.setattr(coach, "SETTLING_TIME", 0)
    monkeypatch.setattr(coach, "UPDATE_INTERVAL", 0)


async def settled_values(driver, name, position):
    """Each move's result. What the board shows is checked against them."""
    controller = driver.controller
    game = set_up(name, (Seat(), Seat()), position=position)
    controller.perform(lambda: controller.workspace.install(game))
    await controller.settled()
    results = {result.move: result for result in controller.workspace.follower(Coach).values}
    assert all(result.is_exact for result in results.values()), position
    shown = {move: value(driver.game, result) for move, result in results.items()}
    assert {move: each.text for move, each in driver.presenter.state.values.items()} == shown
    return {move: result.score for move, result in results.items()}


@pytest.mark.parametrize("name", ["L3_R1", "L2_R1", "L2_R2", "L1_R1", "L1_R2", "L1_R3"])
async def test_the_values_over_the_columns_are_exact_solves(data, saves, name):
    lines = (data / "connect-four" / "pons-7x6" / f"Test_{name}").read_text().splitlines()
    solver = KernelEngine(STANDARD_SIZE)
    async with running(saves) as driver:
        await driver.enter("analyse")
        for columns, score in map(str.split, lines[:34]):
            scores, board = await settled_values(driver, "connect-four", columns), driver.game.board
            children = {str(move): board.after(move) for move in board.legal_moves()}
            assert scores == {
                move: -solver.solve(child, Budget())[0] if child.empties else 0
                for move, child in children.items()
            }
            assert max(scores.values()) == int(score)


async def test_the_scores_on_the_squares_are_those_of_ffo_1_to_19(data, saves):
    lines = (data / "othello/ffo/fforum-1-19.obf").read_text().strip().splitlines()
    assert len(lines) == 19
    async with running(saves) as driver:
        await driver.enter("analyse")
        for position, *answers, _ in (each.lower().split(";") for each in lines):
            expected = {move.strip(): int(score) for move, score in (a.split(":") for a in answers)}
            assert await settled_values(driver, "othello", position) == expected
