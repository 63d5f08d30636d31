import asyncio

import pytest

from engines import load
from tests.games import SCHOLARS_MATE
from tests.tui.screen.driving import running
from tui.control.coach import coach
from tui.control.coach.coach import Coach


@pytest.fixture(autouse=True)
def brief_analysis(monkeypatch):
    monkeypatch.setattr(coach, "ANALYSIS_EFFORTS", (1, 2))


async def press(driver, keys):
    await driver.type(keys)
    await driver.controller.settled()
    await driver.settle()


async def test_a_tip_marks_its_move_until_the_position_changes(saves, with_punctuation):
    async with running(saves, "chess") as driver:
        await driver.enter("e4", "e5", "Nf3", "Qh4")
        await press(driver, "t\n")
        assert driver.says("Tip: Nxh4 wins the hanging queen.")
        assert ">♛<" in driver.screen().replace(" ", "")
        await driver.keys("ctrl+u")
        assert not driver.says("Tip:")
        assert driver.screen().count(">") == 1  # The move line's own.


async def test_analysis_stays_on_as_you_play_and_shows_a_value_over_each_column(saves):
    async with running(saves, "connect-four") as driver:
        await press(driver, "analyse\n")
        assert driver.says("L20 L21 D *W21* D L21 L20")
        await press(driver, "121212")
        assert driver.says("*W1*")
        await press(driver, "analyse\n")
        assert not driver.says("*W1*")


async def test_analysis_shows_a_score_on_each_legal_square_and_three_lines_in_chess(saves):
    async with running(saves, "othello") as driver:
        await press(driver, "analyse\n")
        assert sorted(driver.presenter.state.values) == ["c4", "d3", "e6", "f5"]
        assert "•" not in driver.screen()
        await press(driver, "/new human\ngame chess\nnew human\nf3\ne5\ng4\n")
        assert driver.says("#-1 Qh4#")
        assert len(driver.controller.workspace.follower(Coach).values) == 3


async def test_a_review_is_offered_sums_up_and_leads_to_the_mistake(saves):
    async with running(saves, "chess") as driver:
        await driver.enter(*SCHOLARS_MATE.split())
        assert driver.says("review")
        await press(driver, "review\n")
        assert driver.says("Black: 1 blunder")
        assert driver.says("White's chances")
        await driver.enter("mistake")
        assert driver.says("[Nf6??]")
        assert driver.says("→ #1 Blunder")
        await driver.enter("variation")
        assert driver.game.history.variation_start()
    saved = load(saves / ".autosave" / "chess.jsonl")
    assert all(move.annotations.review for move in saved.history.main_line())
    assert saved.result == "1-0"


async def test_a_review_says_how_to_stop_it_for_as_long_as_it_runs(saves):
    async with running(saves, "chess") as driver:
        driver.controller.context.search.ask = lambda *_, **__: asyncio.Future()
        await driver.enter(SCHOLARS_MATE, "review")
        assert driver.says("Type review again to stop it.")
        await driver.enter("review")
        assert driver.says("Stopped the review.") and not driver.says("to stop it")


async def test_trying_again_hides_the_better_line(saves):
    async with running(saves, "connect-four") as driver:
        for keys in ("14", "review\n", "mistake\n"):
            await press(driver, keys)
        assert driver.says("(1. 4")
        await driver.enter("retry")
        assert driver.says("Find a better move for Red than column 1.")
        assert not driver.says("(1. 4")
