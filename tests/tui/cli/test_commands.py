import json
import subprocess
import sys
from pathlib import Path

import pytest

from engines import load, save
from tests.games import FOOLS_MATE, OTHELLO_TO_A_PASS, played, state
from tests.tui.pseudo_terminal import PARLOUR
from tui.cli import main


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        return main(list(arguments)), *capsys.readouterr()

    return run


@pytest.mark.parametrize(
    ("arguments", "leaves"),
    [
        (["chess", "3"], 8902),
        (["chess", "0"], 1),
        (["chess", "2", "--position", "r1k1r2q/p1ppp1pp/8/8/8/8/P1PPP1PP/R1K1R2Q w KQkq -"], 522),
        (["othello", "5"], 1396),
        (["othello", "3", "--position", "XXXX XXXX XXXX XXO- X"], 1),
        (["connect-four", "2", "--size", "9x5"], 81),
        (["connect-four", "1", "--position", "444444"], 6),
    ],
)
def test_perft(run, arguments, leaves):
    assert run("perft", *arguments) == (0, f"{leaves}\n", "")


def test_show_json_gives_the_main_line_without_passes(run):
    game = played("othello", OTHELLO_TO_A_PASS)
    position = game.board.text()
    game.undo()
    save(game, "game.json")
    assert json.loads(run("show", "game.json", "--json")[1]) == {
        "game": "othello",
        "size": "8x8",
        "tags": {"Black": "Black", "White": "White", "Result": "*"},
        "moves": OTHELLO_TO_A_PASS.split(),
        "position": position,
        "result": "*",
        "opening": "Diagonal Opening",
        "before": "",
        "after": "",
    }


def test_show_prints_the_board_moves_and_result(run):
    save(played("chess", FOOLS_MATE), "game.pgn")
    shown = run("show", "game.pgn")[1]
    assert all(part in shown for part in (" 4  . . . . . . P q", "1. f3 e5 2. g4 Qh4#", "0-1"))


def test_convert_keeps_everything_between_pgn_and_json(run):
    save(game := played("chess", FOOLS_MATE), "a.pgn")
    assert run("convert", "a.pgn", "b.json") == run("convert", "b.json", "c.pgn") == (0, "", "")
    assert state(load("c.pgn")) == state(game)


def test_a_text_file_of_another_size_says_so_first(run, tmp_path):
    save(played("connect-four", "9 1 5", size="9x5"), "a.json")
    run("convert", "a.json", "a.txt")
    assert (tmp_path / "a.txt").read_text().split() == ["Size:", "9x5", "915"]


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        (["show", "missing.pgn"], 1, "no such file"),
        (["show", "."], 1, "directory"),
        (["open", "missing.pgn"], 1, "no such file"),
        (["perft", "chess", "1", "--position", "8/8"], 1, "8 ranks"),
        (["play", "othello", "--size", "7x7"], 1, "not 7x7"),
        (["play", "othello", "--size", "big"], 2, "not a size"),
        (["play", "go"], 2, "chess"),
        (["play"], 2, "GAME"),
        (["play", "chess", "--vs", "9"], 2, "--vs"),
        (["play", "chess", "--vs", "8.5"], 2, "--vs"),
        (["perft", "chess", "deep"], 2, "DEPTH"),
        (["convert", "a.pgn", "b.doc"], 2, ".pgn, .json or .txt"),
        (["dance"], 2, "dance"),
    ],
)
def test_an_error_is_one_line(run, arguments, status, cause):
    code, output, errors = run(*arguments)
    assert (code, output, errors.count("\n")) == (status, "", 1)
    assert cause in errors


def test_help_and_version(run):
    assert "perft" in run("--help")[1]
    assert run("--version")[1].startswith("parlour, version ")


def test_show_reads_standard_input():
    shown = subprocess.check_output([*PARLOUR, "show", "-", "--json"], input=b"1. e4 e5 *")
    assert json.loads(shown)["moves"] == ["e2e4", "e7e5"]


def test_commands_without_a_screen_import_neither_textual_nor_python_chess():
    script = "import sys, tui.cli; tui.cli.main(['perft', 'chess', '1']); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "click" in modules and not {"textual", "rich", "chess"} & set(modules)


def test_convert_clean_leaves_out_what_only_parlour_reads(run):
    game = played("chess", "e4 e5")
    game.resign(0)
    save(game, "game.json")
    assert run("convert", "--clean", "game.json", "clean.pgn")[0] == 0
    text = Path("clean.pgn").read_text()
    assert "Parlour" not in text and "1. e4 e5 0-1" in text
