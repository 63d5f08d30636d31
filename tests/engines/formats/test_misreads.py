"""Texts that are easy to read wrongly: each gives the game that was meant, or a refusal."""

import pytest

from engines import StorageError
from engines.formats.pgn import pgn_writer
from tests.games import line, read, read_all, state

RUY = "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6"
RUY_LINE = "e4 e5 Nf3 Nc6 Bb5 a6"
TAG = '[Event "x"]\n\n'
PAWNS = "4k3/pppp4/8/8/8/8/PPPP4/4K3"


def lines(text):
    return [line(game) for game in read_all(text)]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1. e4 e5    3. d3 d6\n2. Nf3 Nc6   4. Be2 Be7", "'3.' stands where '2.' is due"),
        ("1. e4 e5 2. Nf3 3. d5", "'3.' stands where '2...' is due"),
        ("1. e4 e5 2. Nf3 Nc6 4. d3 d6", "missing or out of order"),
        ("1. e4 e5 3. Nf3 Nc6", "missing or out of order"),
        ("1. e4 e5 2... d4", "missing or out of order"),
        (TAG + "1. e4 e5\n\n1. d4 d5", "line 5, game 1: '1.' stands"),
    ],
)
def test_numbers_show_up_moves_that_are_lost_or_out_of_order(text, cause):
    with pytest.raises(StorageError, match=cause):
        read_all(text)


@pytest.mark.parametrize(
    ("text", "games"),
    [
        ("1. e4 e5 22. Nf3 Nc6 3. Bb5 a6", [RUY_LINE]),
        ("1. e4 2. e5 3. Nf3", ["e4 e5 Nf3"]),
        ("1 e4 1… e5 2: Nf3 2 ... Nc6", ["e4 e5 Nf3 Nc6"]),
        (TAG + "1. e4 e5 2. Nf3 (1. d4 d5 7. c4) 2... Nc6 *", ["e4 e5 Nf3 Nc6"]),
        (f'[FEN "{PAWNS} b - - 0 40"]\n1... d5 2. d4 c6 3. c3 *', ["d5 d4 c6 c3"]),
        (f'[FEN "{PAWNS} b - - 0 40"]\n1. d5 d4 2. c6 c3 *', ["d5 d4 c6 c3"]),
        ("1. Кf3 Кf6\n1. Кc3 Кc6", ["Nf3 Nf6", "Nc3 Nc6"]),
    ],
)
def test_harmless_numbering_is_let_pass(text, games):
    assert lines(text) == games


def test_a_partial_game_ends_before_the_wrong_number():
    with pytest.raises(StorageError) as caught:
        read("1. e4 e5 3. d3 d6 4. Be2 Be7")
    assert line(caught.value.partial) == "e4 e5"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1. e4 e5; 2. Nf3 Nc6; 3. Bb5", "begins a comment"),
        (TAG + "1. e4 e5 ; 2. Nf3 Nc6 *", "begins a comment"),
        ("1. e4 e5; 2. Sf3", "begins a comment"),
        ("1. e4 e5\nand then Sf3", "among the moves"),
        ("f5; d6; c3; d3", "begins a comment"),
        ("4; 4; 5; 3", "begins a comment"),
        ("1. e4 e5 2. Qh5 Nc6 3. Qxf7 check Kxf7", "'check Kxf7'"),
        (f"{TAG}{RUY} 4. BxN dxc6 1-0", "'BxN'"),
        (RUY + " 4. Rochade", "'Rochade'"),
        (RUY + "\nMy move: 4. Ba4", "among the moves"),
        ("1. f5\n2. White d6", "among the moves"),
        ("4 4 5 3 then 2 2", "'then'"),
        ("4 4 5 3\nand then 2", "among the moves"),
        ("first 4 4\n5 3", "'first'"),
        ("1. e4 e5 2. N f3 N c6", "'N' is not a move"),
    ],
)
def test_no_move_is_lost_in_a_comment(text, cause):
    with pytest.raises(StorageError, match=cause):
        read_all(text)


@pytest.mark.parametrize(
    ("text", "games"),
    [
        (RUY + " 4. Ba4 Nf6 5. О-О Be7", [RUY_LINE + " Ba4 Nf6 O-O Be7"]),
        (TAG + "1. e4 e5 ; 2. f4\n2. Nf3 N Nc6 *", ["e4 e5 Nf3 Nc6"]),
        ("1. e4 e5 ; 2. f4 was my other idea", ["e4 e5"]),
        ("e4\n--\nd4", ["e4 -- d4"]),
        (f"{TAG}1. e4 1-0\n\nA50 Indian\n\n{TAG}1. d4 *", ["e4", "d4"]),
        ("Ann 34-30 Bob\nf5d6c3\nBlack wins 40-24", ["f5 d6 c3"]),
        ("Ann (1523) vs Bob (1611)\n4453", ["4 4 5 3"]),
    ],
)
def test_what_only_looks_like_a_move_or_a_word(text, games):
    assert lines(text) == games


@pytest.mark.parametrize(
    "title",
    [
        "Ann (1500) vs Bob (1620)",
        "Ann 1543 - Bob 1620",
        "Carlsen, Magnus (2830) - Nakamura, Hikaru (2780) [C65]",
        "player123 vs bob456",
        "C65 Ruy Lopez",
        "Li - Yu",
    ],
)
def test_a_title_may_hold_figures_and_short_names(title):
    game = read(f"{title}\n{RUY}")
    assert (game.history.start.annotations.comment, line(game)) == (title, RUY_LINE)


@pytest.mark.parametrize(
    "ending",
    [
        "\n-- \nAnn Smith",
        "\n\nThanks!\nJo",
        "\nI was White (1500). Any tips?",
        "\nWhat about 3. Bb5?",
        " 4. Resigns",
    ],
)
def test_closing_words_add_no_move(ending):
    assert lines(RUY + ending) == [RUY_LINE]


@pytest.mark.parametrize(
    "wrapped",
    [
        f"[pgn]{RUY}[/pgn]",
        f"[pgn]\n{TAG}{RUY} *\n[/pgn]",
        "> 1. e4 e5\n> 2. Nf3 Nc6\n> > 3. Bb5 a6",
        f'> [Event "x"]\n> [White "Ann"]\n>\n> {RUY} *',
        f"`{RUY}`",
        f'Look: "{RUY}"',
        f"**{RUY}**",
        f"{RUY} 1-0 (time)",
        f"Position: after move 3\n{RUY}",
        f"Mine {{not 1. b3 today}} {RUY}",
    ],
)
def test_wrapping_is_taken_off(wrapped):
    assert lines(wrapped) == [RUY_LINE]


def test_a_position_may_follow_words():
    game = read(f"Here is the position: {PAWNS} w - - 0 1\n1. d4 d5")
    assert (game.start_position, line(game)) == (f"{PAWNS} w - - 0 1", "d4 d5")


def test_moves_in_the_first_comment_stay_there_after_saving():
    game = read(TAG + "{I open 1. b3 but not today} $1 1. e4 *")
    assert state(read(pgn_writer.write(game))) == state(game)


def test_two_lines_of_columns_are_not_joined_by_chance():
    with pytest.raises(StorageError, match="both as one game and as several"):
        read_all("3113365473511\n76141572")


@pytest.mark.parametrize(
    ("text", "games"),
    [
        ("gg, here it is f5d6c3", ["f5 d6 c3"]),
        ("f5d6c3 +4", ["f5 d6 c3"]),
        ("1) 4 4 2) 5 3", ["4 4 5 3"]),
        (
            "1 2 1 1 4 6 5 3 7 4\n2 4 3 1 1 5 5 1 5 6\n3 3",
            ["1 2 1 1 4 6 5 3 7 4 2 4 3 1 1 5 5 1 5 6 3 3"],
        ),
    ],
)
def test_transcripts_as_people_send_them(text, games):
    assert lines(text) == games


@pytest.mark.parametrize(
    ("text", "results"),
    [
        (RUY + " (1-0)", ["1-0"]),
        ("f5d6c3 (34-30)", ["1-0"]),
        ("f5 (4-1) d6 (3-3)", ["*"]),
        ("1. e4 e5 (0:10)", ["*"]),
        ("Ann - Bob 1-0\n" + RUY, ["1-0"]),
        ("Ann leads 1-0\n" + RUY, ["*"]),
        (f"Ann - Bob 1-0\n{RUY}\n\nBob - Ann 0-1\n{RUY}", ["1-0", "0-1"]),
    ],
)
def test_a_result_may_stand_in_brackets_or_in_the_title(text, results):
    assert [game.result for game in read_all(text)] == results


def test_two_results_that_differ_are_refused_but_the_moves_are_offered():
    with pytest.raises(StorageError, match="'1-0' above the moves, but '0-1'") as caught:
        read(f'[Result "1-0"]\n\n{RUY} 0-1')
    assert line(caught.value.partial) == RUY_LINE


@pytest.mark.parametrize("moves", ["", "e4 e5 Nf3 Nf6 Bc4 Bc5"])
def test_a_double_forfeit_is_not_castling(moves):
    assert lines(f'[Result "0-0"]\n\n{moves} 0-0\n') == [moves]


@pytest.mark.parametrize(
    ("text", "games"),
    [
        ("D2D4 D7D5 B1D2", ["d4 d5 Nd2"]),
        ("e2e4e7e5", ["e4 e5"]),
    ],
)
def test_squares_in_capitals_or_run_together(text, games):
    assert lines(text) == games


def test_one_r_does_not_make_a_game_french():
    with pytest.raises(StorageError, match="Rd2 is illegal"):
        read("1. d4 d5 2. Rd2")
    assert lines("1. d4 d5 2. Rd2 Cf6") == ["d4 d5 Kd2 Nf6"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1. c4; Nf6", "begins a comment"),
        ("1. c4\nand then Nf6", "among the moves"),
    ],
)
def test_another_game_is_not_tried_in_order_to_lose_a_move(text, cause):
    with pytest.raises(StorageError, match=cause):
        read_all(text)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("f5/d6/c3", r"'f5/d6/c3' is not a move\."),
        ("Ann: e4\nBob: e5\nAnn: Nf3\nBob: Nc6", "'Ann: e4' has a move among words"),
        ("Black f5\nWhite d6\nc3", "'Black f5' has a move among words"),
    ],
)
def test_a_refusal_names_the_true_cause(text, cause):
    with pytest.raises(StorageError, match=cause):
        read_all(text)


@pytest.mark.parametrize(
    ("text", "games"),
    [
        ("1. e4 d5 2. ed Qxd5", ["e4 d5 exd5 Qxd5"]),
        ("1. e4 d5 2. exd Sf6 3. c4 c6 4. d:c", ["e4 d5 exd5 Nf6 c4 c6 dxc6"]),
        ("1. e4 e5 2. d4 d6\nde la Bourdonnais won", ["e4 e5 d4 d6"]),
        ("1. e4 e5 2. Nf3*", ["e4 e5 Nf3"]),
        ("1. e4 e51/2-1/2", ["e4 e5"]),
        ("D1 D2 C1", ["4 4 3"]),
        ("Size: 4x4\nb1c1d1", ["b1 c1 d1"]),
        ("「決勝」黒・生徒、白・先生。\nf5d6c3", ["f5 d6 c3"]),
        ("विश्वनाथन आनंद\n1. e4 e5", ["e4 e5"]),
        ("4k3/8/8/8/8/8/8/4K2R%20w%20K%20-%200%201\n1. O-O", ["O-O"]),
    ],
)
def test_older_and_foreign_habits_of_writing(text, games):
    assert lines(text) == games


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1. e4 e5 2. ed", "no pawn can make that capture"),
        ("1. e4 a6 2. e5 a5 3. e6 a4 4. ef a3", "ambiguous|illegal"),
        ("1. d1 d3", "lands on d2"),
        ("1. e4 e5 1.5-0", "'5-0' is not a move"),
    ],
)
def test_a_short_form_that_does_not_fit_is_refused(text, cause):
    with pytest.raises(StorageError, match=cause):
        read_all(text)


@pytest.mark.parametrize("text", ["1. d4 e5 2. Cf3 Cf6 3. Cc3 Cc6 de Vries", "1. e4 e5 .5-0"])
def test_neither_a_name_nor_half_a_point_is_taken_for_more_than_it_is(text):
    with pytest.raises(StorageError):
        read_all(text)


@pytest.mark.parametrize(
    ("fen", "rights"),
    [("r3k1r1/8/8/8/8/8/8/R3K1R1 w KQkq", "Qq"), ("4k3/8/8/8/8/8/8/3RK3 w Q", "-")],
)
def test_a_game_that_is_said_to_be_standard_is_not_made_chess960(fen, rights):
    game = read(f'[Variant "From Position"]\n[FEN "{fen} - 0 1"]\n\n*')
    assert game.start_position.split()[1:3] == ["w", rights]
