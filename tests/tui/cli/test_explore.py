import json
import subprocess

import pytest

from tests.engines.explorer.helpers import pgn
from tests.games import line, read_all
from tests.tui.pseudo_terminal import PARLOUR
from tui.cli import main

D4 = {"move": "d2d4", "games": 1, "first": 0, "drawn": 0, "second": 1}
E4 = {"move": "e2e4", "games": 2, "first": 1, "drawn": 1, "second": 0}


@pytest.fixture(autouse=True)
def club(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    games = pgn("1. d4", "0-1", Black="Tal") + pgn("1. e4 c5") + pgn("1. e4", "1/2-1/2")
    (tmp_path / "club.pgn").write_text(games)
    return tmp_path / "club.pgn"


def explore(*arguments, lines="\n"):
    command = [*PARLOUR, "explore", *arguments]
    done = subprocess.run(command, input=lines, capture_output=True, text=True)
    return done.returncode, [json.loads(each) for each in done.stdout.splitlines()], done.stderr


def test_each_line_gets_its_moves_with_the_most_played_first():
    status, answers, errors = explore("club.pgn", lines="\n1. a3\ne5\n")
    assert answers[:2] == [{"games": 3, "moves": [E4, D4]}, {"games": 0, "moves": []}]
    assert status == 1 and "error" in answers[2] and errors.startswith("line 3: ")


def test_a_filter_narrows_the_counts():
    assert explore("club.pgn", "--filter", "won:tal") == (0, [{"games": 1, "moves": [D4]}], "")


def test_a_bad_game_is_named_and_counted(club):
    club.write_text(club.read_text() + pgn("1. e5"))
    status, (answer,), errors = explore("club.pgn")
    assert (status, answer["games"]) == (1, 3)
    assert "game 4: 1. e5 is illegal" in errors and "1 bad game of 4" in errors


def test_a_damaged_index_is_built_again_in_time_for_the_answer(tmp_path):
    before = explore("club.pgn")
    for path in (tmp_path / "cache").rglob("[0-9]"):
        path.write_bytes(path.read_bytes()[:-70] + bytes(70))
    assert before[1] and explore("club.pgn") == before


def test_it_answers_without_a_cache(monkeypatch, club):
    monkeypatch.setenv("XDG_CACHE_HOME", str(club))
    status, (answer,), errors = explore("club.pgn")
    assert (status, answer["games"]) == (0, 3) and "not kept" in errors


def test_a_missing_file_is_one_line():
    assert explore("gone.pgn") == (1, [], "gone.pgn: no such file or directory.\n")


def test_convert_writes_only_the_games_that_fit(tmp_path):
    assert main(["convert", "--filter", "sicilian", "club.pgn", "out.pgn"]) == 0
    assert list(map(line, read_all((tmp_path / "out.pgn").read_text()))) == ["e4 c5"]


def test_convert_writes_nothing_if_no_game_fits(tmp_path, capsys):
    assert main(["convert", "--filter", "petrosian", "club.pgn", "out.pgn"]) == 1
    assert "No game fits" in capsys.readouterr().err and not (tmp_path / "out.pgn").exists()
