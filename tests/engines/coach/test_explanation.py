"""Reasons for chosen lines. `test_claims.py` checks those for random ones."""

import pytest

from engines import load, save
from engines.coach.explanation import against, against_try, of_fault
from engines.coach.lines import line_from
from engines.coach.review import is_judged
from engines.core.annotations import Grounds, MoveReview, Verdict
from tests.engines.coach.test_review import reviewed
from tests.games import SCHOLARS_MATE, played, read


def told(name, position, line, better="", explain=against, before=0.5):
    game = played(name, position=position)
    move, *replies = line_from(game.history.current, line.split())
    best = [each.code for each in line_from(game.history.current, better.split())]
    assert (len(replies) + 1, len(best)) == (len(line.split()), len(better.split()))
    grounds = Grounds(before, tuple(each.code for each in replies), tuple(best))
    return explain(game, move, MoveReview(Verdict.BLUNDER, 0.2, "", None, grounds))


@pytest.mark.parametrize(
    ("position", "line", "why"),
    [
        (
            "6k1/6p1/7p/8/8/8/7P/2B3K1 w - - 0 10",
            "Bxh6 gxh6",
            "Loses a bishop for a pawn: 10... gxh6.",
        ),
        ("3r2k1/7p/8/8/8/8/7P/2B3K1 w - -", "Bd2 Rxd2", "Loses a hanging bishop: 1... Rxd2."),
        ("3r2k1/8/8/8/8/8/5PPP/R5K1 w - -", "Ra7 Rd1", "Allows mate in 1: 1... Rd1#."),
        ("6k1/8/8/8/3n4/8/7P/R3K3 w - -", "h3 Nc2 Kd2 Nxa1", "Loses a rook to a fork: "),
        ("5bk1/7p/8/8/8/8/7P/2Q1K3 w - -", "Qc3 Bb4 h3 Bxc3", "Loses the queen to a pin: "),
        ("r5k1/7p/8/8/8/8/7P/4K2R w - -", "h3 Ra1 Ke2 Rxh1", "Loses a rook to a skewer: "),
        ("3r2k1/8/3b4/8/8/8/2Q4P/6K1 w - -", "Qd3 Bxh2 Kxh2 Rxd3", "to a discovered attack: "),
        (
            "2k5/ppp5/8/8/8/4B3/7P/6K1 w - -",
            "Bxa7 b6 h3 Kb7 h4 Kxa7",
            "bishop for a pawn to a trap",
        ),
        ("6k1/8/8/8/8/8/p6P/4K3 w - -", "h3 a1=Q", "Lets a pawn promote: 1... a1=Q+."),
        ("7k/8/8/6Q1/8/8/8/K7 w - -", "Qg6", "Allows a draw by stalemate."),
        ("", "a3 e5", "Cuts White's chances from 50% to 20%: 1... e5."),
    ],
)
def test_a_chess_reason_names_what_is_lost_and_how(position, line, why):
    assert why in told("chess", position, line).why


def test_a_win_that_is_let_go_is_called_so():
    assert told("chess", "", "a3 e5", before=0.95).why.startswith("Lets a win go, from 95% to 20%")


def test_a_loss_that_the_better_move_shares_is_no_reason():
    position = "6k1/8/8/8/8/2b5/7P/N5K1 w - -"
    assert told("chess", position, "h3 Bxa1", "h4 Bxa1").is_only_a_score


def test_a_miss_is_named_in_a_review_but_not_to_someone_who_is_still_looking():
    case = ("chess", "6k1/7p/8/8/3q4/5N2/7P/7K w - -", "h3 h6", "Nxd4 h6")
    assert told(*case).why == "Misses Nxd4, which wins the hanging queen."
    assert "d4" not in told(*case, explain=against_try).why


@pytest.mark.parametrize(
    ("position", "line", "why"),
    [
        ("17171", "2 1", "Allows four in a column: then column 1."),
        ("334", "4 5 2 6", "Loses in 2 to a double threat: then columns 5 2 6."),
        ("211327371", "4 4", "Plays under Red's threat on even row 2 of column 4: then column 4."),
    ],
)
def test_a_connect_four_reason_names_how_the_game_is_lost(position, line, why):
    assert told("connect-four", position, line).why == why


def test_a_wrong_try_does_not_show_the_square_that_had_to_be_taken():
    explanation = told("connect-four", "17171", "2 1", "1", explain=against_try)
    assert explanation.why == "Allows four in a column."
    assert [each.squares[0].name for each in explanation.drawings(0)] == ["b1"]
    assert not explanation.drawings(1)


def test_a_try_that_wins_later_says_how_late():
    explanation = told("connect-four", "3344", "5 2 6", "2", explain=against_try)
    assert explanation.why.startswith("Wins in 2")


def test_the_side_that_runs_out_of_safe_moves_is_named():
    game = reviewed(played("connect-four", "1"))
    why = of_fault(game, game.history.end).why
    assert why.startswith("Loses in 20, as Red runs out of safe moves under an even threat: then")


@pytest.mark.parametrize("suffix", [".pgn", ".json"])
@pytest.mark.parametrize(
    ("name", "moves"),
    [("chess", SCHOLARS_MATE), ("connect-four", "4 4 3 3 1"), ("othello", "d3 c3 b3 b2")],
)
def test_a_saved_review_gives_the_same_reasons(tmp_path, suffix, name, moves):
    def reasons(game):
        return [each.why for move in game.history if (each := of_fault(game, move))]

    save(game := reviewed(played(name, moves)), path := tmp_path / f"game{suffix}")
    assert reasons(load(path)) == reasons(game) != []


def test_a_review_without_grounds_keeps_its_verdicts_and_gains_its_reasons():
    game = read("1. f3 e5 2. g4 {[%parlour-review mistake 0.10 e2e4]} *")
    move = game.history.end
    assert not of_fault(game, move) and not is_judged(game, move)
    assert of_fault(reviewed(game), move).why == "Allows mate in 1: 2... Qh4#."
    assert move.annotations.review[:3] == ("mistake", 0.1, "e2e4")


def test_a_line_from_a_file_is_believed_only_as_far_as_it_is_legal():
    game = read("1. e4 {[%parlour-review blunder 0.10 d2d4] [%parlour-why 0.50 e7e5 a1a8 / x]} *")
    assert of_fault(game, game.history.end).why == "Cuts White's chances from 50% to 10%: 1... e5."
