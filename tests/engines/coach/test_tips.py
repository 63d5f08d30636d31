import asyncio

import pytest

from engines.coach.lines import shown
from engines.coach.tips import advice, value
from engines.core.tree import GameNode
from engines.search.analysis import AnalysisRequest, answer
from engines.search.engine import SearchResult
from tests.games import played
from tui.cli.review import ask_here


@pytest.mark.parametrize(
    ("name", "moves", "position", "words"),
    [
        ("connect-four", "1 2 1 2 1 2", "", "column 1 wins now"),
        ("connect-four", "4 4 4 4 4 1 1 7 1 7 2 7", "", "column 7 wins in 14"),
        ("connect-four", "3 3 4 4", "", "wins in 2 by a double threat"),
        ("connect-four", "", "", "column 4 wins in 21, as Yellow runs out of safe moves"),
        ("connect-four", "1 7 1 7 1", "", "column 1 blocks four"),
        ("othello", "", "-OX" + "-" * 61 + " X", "a1 wins now"),
        ("othello", "", "-OX" + "-" * 24 + "OO---OO--" + "-" * 28 + " X", "a1 takes a corner"),
        ("chess", "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6", "", "xc6 takes back"),
        ("chess", "f3 e5 g4", "", "Qh4# wins now"),
        ("chess", "e4 e5 Nf3 Qh4", "", "Nxh4 wins the hanging queen"),
        ("chess", "e4 Nf6 Nc3 Nxe4", "", "Nxe4 wins a hanging knight"),
        (
            "chess",
            "",
            "r3k3/pp6/8/3N4/8/8/PP6/4K3 w - -",
            "Nc7+ wins a rook by a fork: 1... K",
        ),
        ("chess", "", "kbK5/pp6/1P6/8/8/8/8/R7 w - -", "Ra6 mates in 2"),
    ],
)
def test_a_tip_gives_its_reason(name, moves, position, words):
    game = played(name, moves, position=position)
    here, (result,) = game.history.current, answer(game, AnalysisRequest(2))
    assert words in advice(game, here, asyncio.run(shown(game, here, result, ask_here))).text


@pytest.mark.parametrize(
    ("moves", "line"),
    [("e4 e5 Nf3 Nc6", "f3e5 c6e5"), ("e4 d5", "e4d5 d8d5"), ("e4 e5 Nf3 Nf6", "f3e5 f6e4")],
)
def test_a_capture_that_is_paid_back_is_not_said_to_win_anything(moves, line):
    game, (move, *rest) = played("chess", moves), line.split()
    assert (
        "wins"
        not in advice(game, game.history.current, SearchResult(move, 900, line=tuple(rest))).text
    )


@pytest.mark.parametrize(
    ("name", "moves", "words"),
    [("connect-four", "1 7 1 7 1", "column 1 wins now"), ("chess", "e4 e5 Qh5 Nc6 Bc4", "Qxf7#")],
)
def test_a_threat_is_the_best_move_after_a_pass(name, moves, words):
    game = played(name, moves)
    assert (
        words
        in advice(
            game,
            GameNode(game.board.passed()),
            *answer(game, AnalysisRequest(2, after_a_pass=True)),
        ).text
    )


def test_exact_values_look_different_from_estimates():
    four, othello = played("connect-four"), played("othello")
    assert value(four, SearchResult("4", 18, True, plies_to_end=5)) == "W3"
    assert value(four, SearchResult("4", -18, True, plies_to_end=6)) == "L3"
    assert value(othello, SearchResult("d3", -12, True)) == "L12"
    assert value(othello, SearchResult("d3", 0, True)) == "D"
    assert [value(othello, SearchResult("d3", score)) for score in (-290, 0, 9999)] == [
        "-12",
        "+0",
        "+99",
    ]
