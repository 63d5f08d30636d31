import asyncio
import io
import re
from itertools import pairwise

import chess.engine
import chess.pgn
import pytest

from engines import load, save
from engines.coach.annotation import MAX_VARIATION_LENGTH, annotate, better_move
from engines.coach.judgement import loss_by, verdict_on
from engines.coach.review import judgeable, review
from engines.formats import comments
from engines.formats.pgn import pgn_writer
from engines.search.analysis import AnalysisRequest, answer
from engines.search.engine import SearchResult
from tests.games import OTHELLO_TO_A_PASS, SCHOLARS_MATE, line, played, read, state
from tui.cli.review import ask_here, judged


def reviewed(game):
    for judgement in list(judged(game)):
        annotate(game, judgement)
    game.history.go_to(game.history.end)
    return game


def verdicts(game):
    reviews = (move.annotations.review for move in game.history.main_line())
    return [review.verdict for review in reviews if review]


def test_in_a_solved_position_a_blunder_is_a_move_that_changes_the_result():
    # Red throws the win away for a draw, and Yellow loses the draw.
    game = reviewed(played("connect-four", "3 1 4 1 5 1"))
    assert verdicts(game)[:2] == ["blunder", "blunder"]
    assert set(verdicts(game)) == {"ok", "blunder"}
    assert better_move(game.history.main_line()[0]).code == "4"
    assert len(list(game.history.start.children[1].continuation())) == MAX_VARIATION_LENGTH - 1


def test_losing_material_in_a_position_that_stays_won_is_no_blunder():
    game = played("chess", "Qd6 Kxd6", position="8/4k3/8/8/8/8/PPP1PPPP/RNBQKBNR w - -")
    assert verdicts(reviewed(game))[0] == "ok"


def test_a_pass_is_not_judged():
    game = reviewed(played("othello", OTHELLO_TO_A_PASS))
    assert len(verdicts(game)) == len(game.history.main_line()) - 1


def test_other_programs_read_the_glyph_the_evaluation_and_the_better_line():
    game = reviewed(played("chess", SCHOLARS_MATE))
    *_, blunder, _ = chess.pgn.read_game(io.StringIO(pgn_writer.write(game))).mainline()
    assert blunder.nags == {chess.pgn.NAG_BLUNDER}
    assert blunder.eval().white() == chess.engine.Mate(1)
    assert len(blunder.parent.variations) == 2
    assert line(game) == f"{SCHOLARS_MATE}#"


@pytest.mark.parametrize("suffix", [".pgn", ".json"])
def test_a_review_is_saved_with_the_game_and_leaves_the_players_notes_alone(tmp_path, suffix):
    text = "1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6!? {[%eval 0.1] My idea.} (3... g6 {Dull.}) 4. Qxf7# 1-0"
    game = reviewed(read(text))
    blunder = game.history.main_line()[5]
    written = comments.write(blunder.annotations)
    assert written.endswith("] [%eval 0.1] My idea.")
    assert (written.count("[%eval"), blunder.annotations.nags) == (1, (5,))
    assert (blunder.siblings[1].annotations.comment, blunder.siblings[1].children) == ("Dull.", [])
    save(game, tmp_path / f"game{suffix}")
    assert state(load(tmp_path / f"game{suffix}")) == state(game)


def test_a_marker_from_a_file_may_name_a_move_that_is_not_legal():
    (move,) = read("1. e4 {[%parlour-review blunder 0.10 e2e5]} *").history.main_line()
    assert move.annotations.review.verdict == "blunder"
    assert better_move(move) is None


def test_a_null_move_and_moves_after_the_end_are_not_judged():
    assert len(verdicts(reviewed(read("1. e4 -- 2. d4 *")))) == 2
    game = read('[FEN "4k3/8/8/8/8/8/4p3/4K3 w - - 0 1"]\n\n1. Kxe2 Ke7 2. Ke3 *')
    assert len(verdicts(reviewed(game))) == 1


@pytest.mark.parametrize("suffix", [".pgn", ".json"])
def test_playing_a_suggested_move_does_not_bring_the_rest_of_its_line(tmp_path, suffix):
    save(reviewed(played("connect-four", "4 4 3 3 1 1")), path := tmp_path / f"game{suffix}")
    game = load(path)
    better = better_move(game.history.main_line()[4]).code
    for _ in range(2):
        game.undo()
    game.attempt(better)
    save(game, path)
    assert (line(load(path)), game.result) == (f"4 4 3 3 {better}", "*")


def test_a_sure_loss_is_compared_with_an_estimate_by_its_size():
    game, likely_loss = played("othello"), SearchResult("g2", -24 * 24)
    assert loss_by(game, SearchResult("f1", -24, is_exact=True), likely_loss) == 0
    assert loss_by(game, SearchResult("f1", -24, is_exact=True), SearchResult("g2", 0)) > 0.3


MATES, IS_MATED = (
    SearchResult("", 29_997, True, plies_to_end=3),
    SearchResult("", -29_996, True, plies_to_end=4),
)


@pytest.mark.parametrize(
    ("tried", "best", "verdict"),
    [
        (IS_MATED, SearchResult("", 0), "blunder"),
        (IS_MATED, SearchResult("", -900), "mistake"),
        (IS_MATED, SearchResult("", -2_000), "ok"),
        (IS_MATED, IS_MATED._replace(score=-29_990, plies_to_end=10), "ok"),
        (SearchResult("", 900), MATES, "mistake"),
        (SearchResult("", 2_000), MATES, "ok"),
        (MATES._replace(score=29_991, plies_to_end=9), MATES, "ok"),
    ],
)
def test_allowing_or_missing_a_mate_is_a_mistake_unless_the_game_is_lopsided(tried, best, verdict):
    assert verdict_on(loss_by(played("chess"), tried, best)) == verdict


WTHOR_2025_GAME_2 = (
    "f5d6c3d3c4f4c5b3c2e3d2c6b4a3g4f3e6f7b5a4a6b6e7f8f2e2d7f6d1e8"
    "c8c7g6h6g7g5d8h3h5h4h7g3h2b8g2h1g1e1a5f1c1a7b2a1a2b1a8h8g8b7"
)


def leads_before_and_after(game):
    for move in judgeable(game):
        lead, lost = move.annotations.evaluation.value, move.annotations.review.margin_lost.amount
        yield lead + (-lost if move.side else lost), lead


def test_every_fall_in_an_othello_review_belongs_to_a_move():
    game = reviewed(played("othello", " ".join(re.findall("..", WTHOR_2025_GAME_2))))
    leads = list(leads_before_and_after(game))
    assert [before for before, _ in leads[1:]] == [after for _, after in leads[:-1]]
    reviews = [move.annotations.review for move in judgeable(game)]
    for earlier, later in pairwise(reviews):
        change = abs(earlier.first_sides_chances - later.first_sides_chances)
        assert later.verdict != "ok" or change < 0.06


def test_an_othello_review_that_was_stopped_still_adds_up():
    game = played("othello", "d3 c3 b3 b2 f5 a3")

    async def judge_some(moves):
        async for judgement in review(game, moves, ask_here):
            annotate(game, judgement)

    for moves in (judgeable(game)[4:], judgeable(game)[:4]):
        asyncio.run(judge_some(moves))
    leads = list(leads_before_and_after(game))
    assert [before for before, _ in leads[1:]] == [after for _, after in leads[:-1]]


@pytest.mark.parametrize("size", ["8x8", "6x6"])
def test_moves_that_are_equal_by_symmetry_get_equal_values(size):
    results = answer(played("othello", size=size), AnalysisRequest(1, wanted=4))
    assert len({each.move for each in results}) == 4
    assert len({each.score for each in results}) == 1
    for each in results:
        (judgement,) = judged(played("othello", each.move, size=size))
        assert (judgement.loss, judgement.margin_lost.amount) == (0, 0)
