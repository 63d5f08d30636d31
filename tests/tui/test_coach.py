import asyncio
import json
import re

import pytest

from engines import load
from engines.coach.annotation import finding_on
from engines.search.question import Question
from tests.games import SCHOLARS_MATE, line, played
from tests.tui.driving import running
from tests.tui.pseudo_terminal import talk
from tui.control import coach
from tui.control.lineup import Seat

AGAINST_A_BEGINNER = (Seat(), Seat(1))


@pytest.fixture(autouse=True)
def brief_analysis(monkeypatch):
    monkeypatch.setattr(coach, "ANALYSIS_EFFORTS", (1, 2))


async def press(driver, keys):
    await driver.type(keys)
    await driver.controller.settled()
    await driver.settle()


async def test_a_tip_marks_its_move_until_the_position_changes(saves):
    async with running(saves, "chess") as driver:
        await driver.enter("e4", "e5", "Nf3", "Qh4")
        await press(driver, "t")
        assert driver.says("Tip: Nxh4 wins the queen.")
        assert ">♛<" in driver.screen().replace(" ", "")
        await driver.type("u")
        assert not driver.says("Tip:")
        assert ">" not in driver.screen()


@pytest.mark.parametrize(
    ("name", "moves", "words"),
    [
        ("connect-four", "1 7 1 7 1", "If it were Red's turn: column 1 wins now."),
        ("chess", "e4 f6 Qh5", "it is in check"),
        ("chess", SCHOLARS_MATE, "The game is over."),
    ],
)
async def test_the_threat_is_told(saves, name, moves, words):
    async with running(saves, name) as driver:
        await driver.enter(*moves.split())
        await press(driver, "/threat\n")
        assert driver.says(words)


async def test_analysis_stays_on_as_you_play_and_shows_a_value_over_each_column(saves):
    async with running(saves, "connect-four") as driver:
        await press(driver, "a")
        assert driver.says("L20 L21 D W21 D L21 L20")
        await press(driver, "121212")
        assert driver.says("W1 ")
        await press(driver, "a")
        assert not driver.says("W1 ")


async def test_analysis_shows_a_score_on_each_legal_square_and_three_lines_in_chess(saves):
    async with running(saves, "othello") as driver:
        await press(driver, "a")
        assert sorted(driver.app.game_screen.face.values) == ["c4", "d3", "e6", "f5"]
        assert "•" not in driver.screen()
        await press(driver, "/new human\ngame chess\nnew human\nf3\ne5\ng4\n")
        assert driver.says("#-1 Qh4#")
        assert len(driver.controller.coach.values) == 3


async def test_no_value_is_ever_shown_for_another_position(saves, monkeypatch):
    monkeypatch.setattr(coach, "SETTLING_TIME", 0)
    monkeypatch.setattr(coach, "UPDATE_INTERVAL", 0)
    async with running(saves, "othello") as driver:
        screen, shown = driver.app.game_screen, []

        def show(real=screen.show):
            real()
            shown.append((sorted(screen.face.values or ()), sorted(driver.game.legal_moves())))

        await driver.enter(*["f5", "d6", "c3", "d3", "c4", "f4"])
        await press(driver, "a")
        screen.show = show
        for pause, key in enumerate(",,,,.,..,..." * 2):
            await driver.type(key)
            await asyncio.sleep(pause % 4 * 0.02)
        await press(driver, "")
        assert any(values for values, _ in shown)
        assert all(values in ([], legal) for values, legal in shown)


async def test_the_opponent_and_a_tip_do_not_wait_for_a_deep_analysis(saves, monkeypatch):
    monkeypatch.setattr(coach, "ANALYSIS_EFFORTS", (1, 10**9))
    async with running(saves, "chess", AGAINST_A_BEGINNER) as driver:
        client, game = driver.controller.opponent.client, driver.game
        await driver.type("a")
        while not driver.controller.coach.values:
            await driver.settle()
        assert await client.ask(game, game.history.current, Question(1))
        assert await client.choose_move(played("chess", "f3 e5 g4"), 2) == "d8h4"
        assert not driver.controller.coach.has_settled


async def test_a_review_is_offered_sums_up_and_leads_to_the_mistake(saves):
    async with running(saves, "chess") as driver:
        await driver.enter(*SCHOLARS_MATE.split())
        assert driver.says("w Review")
        await press(driver, "w")
        assert driver.says("Black: 1 blunder.")
        assert driver.says("White's chances")
        await driver.type("m")
        assert driver.says("[Nf6??]")
        assert driver.says("That was a blunder:")
        await driver.type("v")
        assert driver.game.history.branch()
    saved = load(saves / ".autosave" / "chess.jsonl")
    assert all(map(finding_on, saved.history.main_line()))
    assert saved.result == "1-0"


async def test_a_review_can_be_stopped_and_goes_on_later(saves):
    async with running(saves, "chess") as driver:
        await driver.enter(*SCHOLARS_MATE.split())
        await driver.type("w")
        assert driver.says("Reviewing")
        await press(driver, "w")
        assert not all(map(finding_on, driver.game.history.main_line()))
        await press(driver, "w")
        assert [move.comment.count("review") for move in driver.game.history.main_line()] == [1] * 7


async def test_trying_again_judges_each_try_and_leaves_the_main_line_alone(saves):
    async with running(saves, "connect-four", AGAINST_A_BEGINNER) as driver:
        await press(driver, "1")
        before = line(driver.game)
        await press(driver, "w")
        await press(driver, "mT")
        assert driver.says("Find a better move for Red than column 1.")
        assert not driver.says("(1. 4")
        for key, words in (("1", "was played"), ("2", "No: column 2 is a blunder"), ("4", "Yes:")):
            await press(driver, key)
            assert driver.says(words)
        assert (line(driver.game), driver.game.board.text()) == (before, "4")


def test_plain_mode_has_the_same_coach():
    lines = ("tip", "analyse", "analyse", "1", "4", "threat", "review", "mistake", "retry", "4")
    said = talk("play connect-four --vs human", *lines)
    for words in (
        "Tip: column 4 wins in 21.",
        "4: W21, 3: D, 5: D,",
        "If it were Yellow's turn",
        "Red: 1 blunder. Yellow: no mistakes.",
        "That was a blunder: column 4 was better.",
        "Yes: column 4 is as good as any.",
    ):
        assert words in said


def test_the_review_command_prints_the_mistakes_or_a_line_for_each_move(tmp_path):
    (path := tmp_path / "game.txt").write_text(SCHOLARS_MATE)
    assert "Black: 1 blunder\n  3... Nf6       blunder     Better: " in talk(f"review {path}")
    path.write_text("d3c3b3b2f5a3a1c1e3")
    moves = [json.loads(each) for each in talk(f"review {path} --json").splitlines()]
    assert [(move["ply"], move["move"]) for move in moves[-2:]] == [(8, "c1"), (9, "e3")]
    assert all(move.keys() >= {"best", "verdict"} for move in moves)


def test_plain_mode_does_not_give_the_answer_away_during_a_retry():
    said = talk("play connect-four --vs human", *"443311", "review", "goto 3", "retry", "moves")
    assert not re.search("was better|history has", said.partition("Find a better move")[2])
