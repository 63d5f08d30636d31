import pytest

from engines import StorageError
from engines.formats.gamefile import GameFile
from tests.games import OTHELLO_TO_A_PASS, OTHELLO_WIPEOUT, line, read, read_all


def test_squares_may_be_two_letters_and_the_usual_discs_may_be_listed():
    game = read("(;FF[4]GM[2]SZ[8]AB[de][ed]AW[dd][ee];B[fe];W[df])")
    assert (line(game), game.start_position) == ("f5 d6", "")


def test_variations_comments_and_tags_are_kept():
    game = read(
        "(\n;GM[2]PB[Ann]DT[2020-01-05]RE[W+R]C[Hello \\] (there)];B[f5]\n"
        "(;W[d6]C[Main];B[c3])(;W[f6]))"
    )
    first = game.history.main_line()[0]
    assert [(move.notation, move.annotations.comment) for move in first.children] == [
        ("d6", "Main"),
        ("f6", ""),
    ]
    assert (game.history.start.annotations.comment, game.tags["Date"]) == (
        "Hello ] (there)",
        "2020.01.05",
    )
    assert (line(game), game.result, game.outcome.reason) == ("f5 d6 c3", "0-1", "resignation")


@pytest.mark.parametrize("written", ["", ";B[]", ";B[pass]", ";B[tt]"])
def test_a_pass_may_be_written_or_not(written):
    moves = "".join(f";{'BW'[at % 2]}[{move}]" for at, move in enumerate(OTHELLO_TO_A_PASS.split()))
    assert line(read(f"(;GM[2]{moves}{written};W[e3])")).endswith("c1 pass e3")


def test_a_collection_is_several_games_of_any_size():
    games = read_all("(;GM[2];B[f5])\n(;GM[2]SZ[4]AB[aa:ba]PL[W];W[ca])")
    assert [(line(game), game.start_position) for game in games] == [
        ("f5", ""),
        ("c1", "XX---OX--XO----- O"),
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("(;GM[1]SZ[19];B[pd])", "does not play Go"),
        ("(;FF[4]SZ[19];B[pd])", "not 19x19"),
        ("(;GM[2];B[f5];B[d6])", "White has a move"),
        ("(;GM[2];B[f5];W[d", "cut off"),
        ("(;GM[2];B[f5];AB[aa];W[d6])", "set up in the middle"),
        ("(;GM[2];B[f5]);W[d6]", "damaged"),
        ("(;GM[2]AB[zz])", "not a square"),
        ("(;GM[2]" + "(;C[x]" * 2000, "1,000 levels"),
    ],
)
def test_a_refusal_names_the_cause(text, cause):
    with pytest.raises(StorageError, match=cause):
        read_all(text)


@pytest.mark.parametrize(
    ("tags", "result", "reason"),
    [
        ("RE[-2.00:t]", "0-1", "time"),
        ("KM[70]RE[-6.00]", "0-1", "komi"),
        ("KM[64]RE[0.00]", "1/2-1/2", "komi"),
        ("RE[+64.00]", "1-0", "64 to 0"),
    ],
)
def test_a_ggf_game_opens_with_the_winner_that_it_is_listed_with(tags, result, reason):
    moves = "".join(f"{'BW'[at % 2]}[{move}]" for at, move in enumerate(OTHELLO_WIPEOUT.split()))
    file = GameFile.of_paste(f"(;GM[Othello]{tags}{moves};)", "othello")
    (entry,) = file
    game = file.load(entry)
    assert (file.tags(entry)["Result"], game.result, game.outcome.reason) == (
        result,
        result,
        reason,
    )
