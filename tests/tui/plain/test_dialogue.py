import subprocess
import sys

import psutil
import pytest

from engines import load
from tests.games import FOOLS_MATE, OTHELLO_TO_A_PASS, line
from tests.tui.pseudo_terminal import PARLOUR, Terminal, talk, wait_until
from tui.control.actions import ACTIONS


def test_a_game_is_told_in_words_from_first_move_to_result():
    assert talk("play chess --vs human", *FOOLS_MATE.split()).endswith(
        "White played g4: pawn from g2 to g4.\n"
        "Black to move.\n"
        "Black played Qh4#: queen from d8 to h4.\n"
        "Black won by checkmate.\n"
    )


@pytest.mark.parametrize(
    ("start", "moves", "words"),
    [
        ("connect-four", "4 4", "Yellow played column 4, row 2."),
        ("othello", "f5", "Black played f5, flipping e5."),
        ("othello", OTHELLO_TO_A_PASS, "Black had no move and passed.\nWhite to move."),
        ("chess", "e4 a6 e5 d5 ed6", "pawn from e5 to d6, taking the pawn on d5."),
        ("chess", "e4 a6 Nf3 a5 Bc4 a4 0-0", "O-O: castles kingside."),
        ("chess", "a4 b5 ab5 h6 b6 h5 ba7 h4 ab8n", "knight on b8, promoting to a knight."),
        ("chess", "e4 f6 Qh5", "Check. Black to move."),
    ],
)
def test_each_kind_of_move_is_told(start, moves, words):
    assert words in talk(f"play {start} --vs human", *moves.split())


def test_a_script_waits_for_its_turn_and_hears_the_last_reply(saves):
    said = talk("play connect-four --vs 1", "1", "7", "4")
    assert said.count("Computer played") == 3
    assert line(load(saves / ".autosave" / "connect-four.jsonl")).split()[::2] == ["1", "7", "4"]


def test_it_shares_history_and_saves_with_the_full_screen(saves):
    said = talk("play chess --vs human", "e4", "e5", "undo", "c5", "variation", "save mine")
    assert "Now after 1... e5, in a variation. White to move." in said
    assert line(load(saves / "mine.pgn")) == "e4 c5"
    with Terminal() as terminal:
        terminal.wait_for("1. e4 [e5]")


def test_a_line_that_does_not_answer_a_question_is_still_played():
    said = talk("play chess --vs human", "resign", "e4", "resign", "no", "resign", "yes")
    assert said.count("Cancelled.") == 2
    assert "White played e4" in said
    assert said.endswith("White won by resignation.\n")


def test_a_bad_line_is_refused_and_the_talk_goes_on():
    said = talk("play chess --vs human", "e5", "\x1b[2J\udcff", "", "e4")
    assert "\x1b" not in said
    assert said.endswith("White played e4: pawn from e2 to e4.\nBlack to move.\n")


def test_board_and_moves_are_given_when_asked_for():
    said = talk("play connect-four --vs human --size 4x4", "1", "1", "1", "1", "flip", "moves")
    assert " 4  . . . O\n 3  . . . X\n 2  . . . O\n 1  . . . X\n    4 3 2 1\n" in said
    assert said.endswith("Played: 1. 1 1 2. 1 1\nLegal now: 2 3 4\n")


@pytest.mark.parametrize(
    ("how", "words"),
    [
        ("", "You - Computer, level 2"),
        ("human", "Red - Yellow"),
        ("level 1 second", "Computer, level 1 - You"),
        ("4x5 human 44", " 2  . . . O\n"),
        ("level 9", "'9' is not a level. Try 1 to 8"),
        ("3x3", "not 3x3"),
    ],
)
def test_new_takes_its_choices_as_words(how, words):
    said = talk("play connect-four --vs 2", f"new {how}")
    assert words in said.partition("Red to move.")[2]


def test_a_game_is_picked_from_a_file_of_many(tmp_path):
    games = (f'[White "Player {number}"]\n\n1. e4 *\n\n' for number in range(1, 31))
    (tmp_path / "club.pgn").write_text("".join(games))
    said = talk(f"open {tmp_path}/club.pgn", "player 27", "27")
    assert said.index("There are more.") < said.index("27. Player 27") < said.index("Opened club")
    assert "Chess: Player 27" in said


@pytest.mark.parametrize("word", [word for word in ACTIONS if word not in ("quit", "replay")])
def test_every_word_gets_an_answer(word):
    assert talk("play chess --vs human", "e4", word).partition("Black to move.\n")[2].strip()


def test_quit_ends_the_script():
    assert "played" not in talk("play chess --vs human", "quit", "e4")


def test_it_does_not_import_textual():
    script = "import sys, tui.cli; tui.cli.main(); print('textual' in sys.modules)"
    assert talk("", "4", command=(sys.executable, "-c", script)).endswith("False\n")


@pytest.mark.parametrize(("flags", "environment"), [(["--plain"], {}), ([], {"TERM": "dumb"})])
def test_on_a_terminal_it_prompts_and_sends_no_escape(flags, environment):
    with Terminal("play", "othello", "--vs", "1", *flags, **environment) as terminal:
        terminal.wait_for("Black to move. New to Othello? Type rules to learn it. >")
        terminal.send("f5\n")
        terminal.wait_for("Computer played")
        terminal.send("\x04")
        assert terminal.wait_for_exit() == 0
        assert b"\x1b" not in terminal.output


def test_the_picker_asks_again_after_a_wrong_number_and_gives_way_to_a_command(tmp_path):
    (tmp_path / "two.pgn").write_text('[White "Ann"]\n\n1. e4 *\n\n[White "Ben"]\n\n1. d4 *\n')
    said = talk("", f"open {tmp_path}/two.pgn", "7", "2", f"open {tmp_path}/two.pgn", "moves")
    assert said.index("There is no such game.") < said.index("Chess: Ben")
    assert "Cancelled.\nPlayed: 1. d4" in said


def test_names_come_through_a_pipe_unchanged_whatever_the_locale(monkeypatch):
    monkeypatch.delenv("LANG")
    assert "Saved as Jörg.json" in talk("", "save Jörg")


def test_sigterm_ends_it_while_nobody_reads_its_output():
    with subprocess.Popen(PARLOUR, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        process.stdin.write(b"help\n" * 1000)
        process.stdin.close()
        process.stdout.read(1)
        wait_until(lambda: psutil.Process(process.pid).status() == psutil.STATUS_SLEEPING)
        process.terminate()
        assert process.wait(30) == 143


def test_games_are_renamed_removed_restored_and_destroyed_in_words(saves):
    talk("play chess --vs human", "e4", "save one", "new", "d4", "save two")
    told = talk("", "open", "rename 1 best", "remove 1", "remove 2", "trash", "2", "empty", "yes")
    assert "Restored: 2. best.pgn" in told and "Emptied the trash." in told
    assert [path.name for path in saves.rglob("*.pgn")] == ["best.pgn"]


def test_a_list_is_filtered_by_side_and_exported(saves, tmp_path):
    games = '[White "Ann"]\n[Black "Ben"]\n\n1. e4 *\n\n[White "Ben"]\n[Black "Ann"]\n\n1. d4 *\n'
    (tmp_path / "club.pgn").write_text(games)
    said = talk(f"open {tmp_path}/club.pgn", "black:ann", "export hers")
    assert "Wrote 1 game to hers.pgn." in said and line(load(saves / "hers.pgn")) == "d4"
