import os
import signal

import pytest

from engines.coach.annotation import annotate
from engines.coach.judgement import judge
from engines.search.analysis import AnalysisRequest
from engines.search.engine import SearchResult
from tests.games import SCHOLARS_MATE, line, played, tree
from tui.control.actions import Action
from tui.control.coach import coach


async def next_view(login):
    login.has_news.clear()
    await login.has_news.wait()


@pytest.fixture
async def retrying(start):
    """Ann looks for a better move than Yellow's third, in a game that Yellow won."""
    ann = start("connect-four")
    await ann.await_each(*"14141424", "review", "goto 3...", "retry")
    assert ann.told == "Find a better move for Yellow than column 4."
    return ann


@pytest.mark.parametrize(
    ("name", "moves", "words"),
    [
        ("connect-four", "1 7 1 7 1", "If it were Red's turn: column 1 wins now."),
        ("chess", "e4 f6 Qh5", "it is in check"),
        ("chess", SCHOLARS_MATE, "The game is over."),
    ],
)
async def test_the_threat_is_told(start, name, moves, words):
    await (ann := start(name)).await_each(*moves.split(), "threat")
    assert words in ann.told


async def test_no_value_is_ever_shown_for_another_position(start, monkeypatch):
    monkeypatch.setattr(coach, "SETTLING_TIME", 0)
    monkeypatch.setattr(coach, "UPDATE_INTERVAL", 0)
    ann, shown = start("othello"), []
    ann.coach.analysis_efforts = (1, 2, 10**9)

    def show(view, real=ann.show):
        real(view)
        shown.append((sorted(view.board.values or ()), sorted(ann.game.legal_moves())))

    ann.show = show
    ann.run("f5", "d6", "c3", "d3", "c4", "f4", "analyse")
    for count, step in enumerate(",,,,.,..,..." * 2):
        ann.run("back" if step == "," else "next")
        for _ in range(count % 3):  # The next step cuts short whichever search follows.
            await next_view(ann)
    assert any(values for values, _ in shown)
    assert all(values in ([], legal) for values, legal in shown)


async def test_the_opponent_and_a_tip_do_not_wait_for_a_deep_analysis(start):
    ann = start("chess", level=1)
    ann.coach.analysis_efforts = (1, 10**9)
    ann.run("analyse")
    await next_view(ann)
    assert await ann.controller.context.search.ask(
        ann.game, ann.game.history.current, AnalysisRequest(1)
    )
    assert await ann.controller.context.search.choose_move(played("chess", "f3 e5 g4"), 2) == "d8h4"
    assert ann.coach.values and not ann.coach.has_settled


async def test_a_review_can_be_stopped_and_goes_on_later(start):
    (ann := start("chess")).run(*SCHOLARS_MATE.split(), "review")
    await next_view(ann)
    assert ann.view.review.progress
    await ann.await_each("review")
    assert not all(ann.view.review.moves)
    await ann.await_each("review")
    assert len(ann.view.review.moves) == 7 and all(ann.view.review.moves)


async def test_trying_again_judges_each_try_and_leaves_the_main_line_alone(start):
    await (ann := start("connect-four", level=1)).await_each("1")
    before = line(ann.game)
    await ann.await_each("review", "mistake", "retry")
    assert ann.told == "Find a better move for Red than column 1."
    for move, words in (("1", "was played"), ("2", "No: column 2 is a blunder"), ("4", "Yes:")):
        await ann.await_each(move)
        assert words in ann.told
    assert (line(ann.game), ann.game.board.text()) == (before, "4")


@pytest.mark.parametrize("word", ["resign", "draw", "pause"])
async def test_nothing_ends_the_game_during_an_exercise(retrying, word):
    before = tree(retrying.game)
    retrying.run(word)
    assert "Not while you look for a better move." in retrying.told
    assert (retrying.question, tree(retrying.game)) == ("", before)


async def test_a_step_ends_an_exercise(retrying):
    retrying.run("next")
    assert retrying.view.board.position is retrying.game.history.main_line()[5]
    assert Action.RESIGN in retrying.workspace.mode.allowed


async def test_a_typed_marker_fakes_no_blunder(start):
    typed = "[%parlour-review blunder 0.1 d4]"
    (ann := start("chess")).run("e4", f"comment {typed}", "save mine", "open mine", "mistake")
    assert ann.told == "Review the game first."
    assert ann.game.history.end.annotations.comment == typed


@pytest.mark.parametrize(
    ("judged", "words", "answer"),
    [
        (0, ["review"], "still under way"),
        (1, ["review"], "still under way"),
        (1, ["review", "review"], "not finished"),
        (2, [], "found no mistakes"),
    ],
)
async def test_only_a_finished_review_says_that_there_are_no_mistakes(
    log_in, judged, words, answer
):
    (ann := log_in("ann")).type("new human", "e4", "e5")
    for move in ann.game.history.main_line()[:judged]:
        annotate(ann.game, await judge(ann.game, move, ann.controller.context.search.ask, 1))
    ann.type(*words, "mistake")
    assert answer in ann.told


@pytest.mark.parametrize(
    ("verdicts", "updates"),
    [
        ([("e2e4", 30)] * 5, 3),
        ([("e2e4", 30), ("e2e4", 30), ("d2d4", 30), ("d2d4", 35), ("d2d4", 35)], 4),
        ([("e2e4", score) for score in (30, 60, 90, 120, 150)], 5),
    ],
)
async def test_chess_analysis_stops_once_its_verdict_has(start, monkeypatch, verdicts, updates):
    monkeypatch.setattr("tui.control.coach.coach.UPDATE_INTERVAL", 0)
    ann, left = start("chess"), list(verdicts)

    async def ask(*request):
        return [SearchResult(*left.pop(0))]

    ann.controller.context.search.ask = ask
    await ann.await_each("analyse")
    assert ann.view.analysis.has_settled and len(verdicts) - len(left) == updates


async def test_analysis_whose_worker_died_says_so_and_begins_when_asked_again(start):
    ann = start("chess")
    ann.coach.analysis_efforts = (1,)
    await ann.await_each("tip")
    os.kill(ann.controller.context.search.pid, signal.SIGKILL)
    await ann.await_each("analyse")
    assert "process died" in ann.told
    await ann.await_each("analyse")
    assert ann.coach.values
