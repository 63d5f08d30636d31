"""Whatever adds moves to a game that is at the limit, or close to it."""

import pytest

from tests.games import OTHELLO_TO_A_PASS, line, state
from tui.cli import main

LIMIT = 8


@pytest.fixture(autouse=True)
def limit_to(monkeypatch):
    def limit_to(moves):
        for module in ("core.history", "core.replacement", "formats.continuation"):
            monkeypatch.setattr(f"engines.{module}.MAX_MOVES", moves)

    limit_to(LIMIT)
    return limit_to


@pytest.fixture
async def ann(log_in):
    """In a record that has room for two more moves."""
    ann = log_in("ann")
    ann.run("new record", "e4 e5 Nf3 Nc6 Bb5 a6", "goto 1...")
    return ann


@pytest.mark.parametrize("is_pasted", [False, True])
@pytest.mark.parametrize("moves", ["d4 d5 c4", "2. Nf3 (2. d4 d5) (2. c4)", "2. d4 (2. c4 c5)"])
async def test_moves_that_do_not_all_fit_are_refused_together(ann, moves, is_pasted):
    before = state(ann.game)
    (ann.controller.open_paste if is_pasted else ann.run)(moves)
    assert "limited to" in ann.told and state(ann.game) == before


async def test_moves_that_the_game_has_already_take_no_room(ann):
    ann.run("Nf3 Nc6 Bb5 a6 Ba4 Nf6", "first", "e4 e5 Nf3")
    assert (ann.game.history.moves, ann.game.history.current.ply) == (LIMIT, 3)


async def test_a_forced_pass_counts_among_the_moves(start, limit_to):
    ann, (*earlier, last) = start("othello"), OTHELLO_TO_A_PASS.split()
    limit_to(len(earlier) + 2)
    ann.run(" ".join(earlier))
    other = next(move for move in ann.game.legal_moves() if move != last)
    ann.run(f"{last} ({other})")
    assert "limited to" in ann.told and ann.game.history.moves == len(earlier)


@pytest.mark.parametrize("word", ["export g", "copy", "replace d5"])
async def test_what_would_repeat_moves_beyond_the_limit_is_refused(ann, word):
    ann.run("result 1-0", "goto 3...", "Ba4 Nf6", "goto 1...", word)
    assert "limited to" in ann.told and ann.game.history.moves == LIMIT


async def test_a_review_leaves_out_the_better_lines_that_do_not_fit(ann):
    await ann.await_each("last", "Qe2 Qh4", "review")
    assert ann.game.history.end.annotations.review
    assert (line(ann.game), ann.game.history.moves) == ("e4 e5 Nf3 Nc6 Bb5 a6 Qe2 Qh4", LIMIT)


async def test_a_clean_conversion_beyond_the_limit_is_refused_in_one_line(ann, capsys):
    ann.run("result 1-0", "goto 3...", "Ba4 Nf6", "save g.json")
    assert main(["convert", "--clean", str(ann.saves / "g.json"), str(ann.saves / "g.pgn")])
    assert "limited to" in capsys.readouterr().err and not (ann.saves / "g.pgn").exists()
