import pytest

from tests.puzzles import HEADING, LICHESS, written
from tests.tui.pseudo_terminal import talk
from tui.cli import main


@pytest.fixture(autouse=True)
def table(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    written(tmp_path, HEADING, LICHESS, LICHESS.replace(",900,", ",1600,"), name="my puzzles.csv")


def test_a_difficulty_may_follow_the_game():
    assert "Puzzle of difficulty 5" in talk("train othello 5 --plain")


def test_ratings_and_a_theme_may_follow_the_file():
    told = talk("train chess my puzzles.csv 1500-1800 backRankMate --plain", "solution")
    assert "Rated 1600. Theme: back rank mate." in told


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["9"], "The difficulty is from 1 to 8."),
        (["other.csv", "fork"], "other.csv: "),
        (["my puzzles.csv", "1500"], "one range of ratings"),
    ],
)
def test_words_that_will_not_do_fail_at_once(capsys, words, cause):
    assert main(["train", "chess", *words]) and cause in capsys.readouterr().err
