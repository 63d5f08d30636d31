import sys

import click
import pytest

from engines import load, save
from tests.engines.storage.test_guard import CLUB
from tests.games import line, played
from tui.cli import main


@pytest.fixture
def target(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    save(played("chess", "c4"), "in.json")
    (tmp_path / "out.pgn").write_bytes(CLUB)
    return tmp_path / "out.pgn"


def convert():
    return main(["convert", "in.json", "out.pgn"])


def test_a_read_only_target_is_refused(target, capsys):
    target.chmod(0o444)
    assert convert() == 1 and "read-only" in capsys.readouterr().err
    assert target.read_bytes() == CLUB and not list(target.parent.glob("*~"))


def test_converting_twice_keeps_both_old_files(target, capsys):
    assert convert() == convert() == 0
    assert "kept as out.pgn~" in capsys.readouterr().err
    assert line(load("out.pgn~")) == "c4"
    assert target.with_name("out.pgn.~1~").read_bytes() == CLUB


def test_a_target_that_changes_during_the_question_is_left_alone(target, monkeypatch):
    monkeypatch.setattr(sys.stdin, "isatty", lambda: True)
    monkeypatch.setattr(click, "confirm", lambda *_, **__: target.write_bytes(2 * CLUB))
    assert convert() == 1 and target.read_bytes() == 2 * CLUB
