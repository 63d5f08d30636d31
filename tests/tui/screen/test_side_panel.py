"""What the panels beside the board show, and what they give up."""

import re
from itertools import product

import pytest

from engines.core.annotations import MoveReview, Score, Verdict
from tests.games import SCHOLARS_MATE
from tests.tui.screen.driving import running
from tui.control.coach import coach
from tui.control.new_game.game_setup import Seat
from tui.screen.panels.analysis import AnalysisPanel
from tui.screen.panels.moves import MoveList
from tui.screen.panels.players import PlayersPanel
from tui.screen.panels.review import ReviewPanel

SEATS = (Seat(name="Ann"), Seat(name="Ben"))
OPERA_GAME = (
    "e4 e5 Nf3 d6 d4 Bg4 dxe5 Bxf3 Qxf3 dxe5 Bc4 Nf6 Qb3 Qe7 Nc3 c6 Bg5 b5 Nxb5 cxb5 "
    "Bxb5+ Nbd7 O-O-O Rd8 Rxd7 Rxd7 Rd1 Qe6 Bxd7+ Nxd7 Qb8+ Nxb8 Rd8#"
)
LONG_COMMENT = " ".join(f"word{number}" for number in range(400))


@pytest.fixture(autouse=True)
def brief_analysis(monkeypatch):
    monkeypatch.setattr(coach, "ANALYSIS_EFFORTS", (1,))


async def run(ui, *lines):
    for line in lines:
        ui.controller.run(line)
        await ui.controller.settled()
    await ui.settle()


def strips(ui, panel_type):
    panel = ui.app.game_screen.pane.query_one(panel_type)
    assert ui.app.game_screen.pane.region.contains_region(panel.region)
    return [panel.render_line(y) for y in range(panel.size.height)]


def rows(ui, panel_type):
    return [" ".join(strip.text.split()) for strip in strips(ui, panel_type)]


def call_every_move(ui, verdicts):
    for at, move in enumerate(ui.game.history.main_line()):
        review = MoveReview(verdicts[at % len(verdicts)], 0.5, move.code)
        ui.game.history.annotate(move, review=review, evaluation=Score(0.2))


@pytest.mark.parametrize("window", [(80, 23), (80, 24), (120, 40), (46, 32)])
async def test_five_rows_of_moves_stay_beside_whatever_was_asked_for(saves, window):
    async with running(saves, "chess", window=window) as ui:
        await run(ui, OPERA_GAME, f"tag Event {'A long event ' * 5}")
        call_every_move(ui, [Verdict.OK])
        for has_comment, review, analysis, step in product([0, 1], [0, 1], [0, 1], [0, 1]):
            await run(ui, "last", *["back"] * step)
            ui.game.history.annotate(ui.game.history.current, comment=LONG_COMMENT * has_comment)
            await run(ui, *["review"] * review, *["analyse"] * analysis, "flip")
            assert sum(bool(re.match(r"\d+\. ", row)) for row in rows(ui, MoveList)) >= 5
            assert ui.says("no mistakes") == review
            assert ui.says("Analysis, ") == (analysis and step)
            assert ui.says("word0") == has_comment or window[0] < 80
            await run(ui, *["review"] * review, *["analyse"] * analysis)


async def test_the_panels_share_out_the_room_that_the_pane_really_has(saves):
    async with running(saves, "chess") as ui:
        await run(ui, OPERA_GAME)
        call_every_move(ui, [Verdict.OK])
        await run(ui, "review")
        ui.app.game_screen.pane.styles.height = 13
        await ui.settle()
        assert (len(rows(ui, MoveList)), len(rows(ui, ReviewPanel))) == (6, 5)


async def test_a_review_tells_the_swing_the_reason_and_the_totals_once_each(saves):
    async with running(saves, "chess", SEATS, window=(80, 23)) as ui:
        await run(ui, "e4 e5 Nf3 Qh4 a3", "review")
        assert len(re.findall(r"Ann:\s+1 blunder", ui.screen())) == 1
        await run(ui, "last")
        swing, advice = rows(ui, ReviewPanel)[-4:-2]
        assert re.fullmatch(r"\+\d+\.\d → [−+]?\d\.\d Blunder", swing)
        assert advice == "Best: Nxh4"
        assert ui.says("a3 misses Nxh4, which wins the hanging queen.")
        assert not re.search("a blunder|Better was|evaluation", ui.screen())
        await run(ui, "review", "back", "next")
        assert ui.says("That was a blunder. It misses Nxh4") and ui.says("Better was Nxh4.")


async def test_a_long_reason_is_not_cut_off(saves):
    async with running(saves, "connect-four", window=(80, 23)) as ui:
        await run(ui, "4 4 3 3 7", "review")
        assert "wins in 2 by a double threat" in " ".join(rows(ui, ReviewPanel))


async def test_totals_too_long_for_words_are_given_in_marks(saves):
    async with running(saves, "chess", SEATS) as ui:
        await run(ui, OPERA_GAME)
        call_every_move(ui, [Verdict.BLUNDER, Verdict.MISTAKE, Verdict.INACCURACY])
        await run(ui, "review")
        assert rows(ui, ReviewPanel)[-2:] == ["Ben: 5?? 6? 5?!", "Ann: 6?? 5? 6?!"]


async def test_wins_draws_and_losses_differ_in_the_analysis(saves):
    looks = {}
    for size, moves in (("4x4", "1 2 1 2 1 1"), ("7x6", "1 2 1 2 1 2"), ("7x6", "4 4 3 3 5")):
        async with running(saves, "connect-four", size=size) as ui:
            await run(ui, moves, "analyse")
            value, *_ = strips(ui, AnalysisPanel)[1]
            looks[value.text.strip()[0]] = value.style
    assert len({looks[letter].color for letter in "WDL"}) == 3
    assert looks["W"].reverse and not looks["L"].reverse


async def test_only_the_best_line_is_bold(saves):
    async with running(saves, "chess") as ui:
        await run(ui, "analyse")
        lines = strips(ui, AnalysisPanel)[-3:]
        assert [any(each.style.bold for each in line) for line in lines] == [True, False, False]


async def test_a_long_comment_can_be_read_to_its_end_and_is_edited_only_on_request(saves):
    async with running(saves, "chess") as ui:
        await run(ui, "e4", f"comment {LONG_COMMENT}")
        assert ui.says(f"{ui.view.keymap.how_to('comment')} for all") and not ui.says("word399")
        await run(ui, "comment")
        await ui.keys("backspace", "end")
        assert ui.says("word399") and not ui.app.screen.is_edited
        await ui.keys("enter", "backspace", "enter")
        assert ui.game.history.current.annotations.comment == LONG_COMMENT[:-1]


async def test_the_player_at_the_bottom_of_the_board_is_listed_at_the_bottom(saves):
    async with running(saves, "chess", SEATS) as ui:
        assert re.findall("Ann|Ben", " ".join(rows(ui, PlayersPanel))) == ["Ben", "Ann"]
        await run(ui, "flip")
        assert re.findall("Ann|Ben", " ".join(rows(ui, PlayersPanel))) == ["Ann", "Ben"]


async def test_a_running_score_is_labelled(saves):
    async with running(saves, "chess", SEATS) as ui:
        await run(ui, SCHOLARS_MATE, "rematch")
        assert rows(ui, PlayersPanel)[1::2] == ["Match: 1", "Match: 0"]


async def test_chess960_is_labelled_also_in_a_game_that_was_opened(saves):
    async with running(saves, "chess", position="chess960 1") as ui:
        await run(ui, "e3", "save it.pgn", "open it.pgn")
        assert ui.says("Chess960")


@pytest.mark.parametrize("window", [(80, 24), (44, 32)])
async def test_the_disc_count_stands_by_the_name_even_with_a_clock(saves, window):
    async with running(saves, "othello", SEATS, window=window, clock="5+0") as ui:
        await run(ui, "f5")
        assert ui.says("4 Ann") and ui.says("1 Ben") and ui.says("5:00")
