import re
from pathlib import Path

import engines
from tui.control.actions import ACTIONS

DOCS = Path(__file__).parents[1] / "docs"


def test_the_library_example_prints_what_it_says(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    code, output = re.findall(r"```\w+\n(.*?)```", (DOCS / "library.md").read_text(), re.DOTALL)[:2]
    exec(code, {})
    assert capsys.readouterr().out == output


def test_every_public_name_is_documented():
    page = (DOCS / "library.md").read_text()
    assert [name for name in engines.__all__ if f"`{name}" not in page] == []


def test_every_action_is_documented():
    page = (DOCS / "playing.md").read_text()
    assert [action.word for action in ACTIONS.values() if f"`{action.usage}`" not in page] == []
