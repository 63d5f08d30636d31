"""Files as people really bring them. tests/fixtures/cases/README.md explains the answers."""

import json
from pathlib import Path

import pytest

from engines.formats.encoding import ASSUMED
from tui.cli import main

CASES = Path(__file__).parents[2] / "fixtures/cases"
EXPECTED = json.loads((CASES / "expected.json").read_text(encoding="utf-8"))


def test_every_case_has_an_answer():
    games = (path for path in CASES.glob("*/*") if path.parent.name != "puzzles")
    assert {str(path.relative_to(CASES)) for path in games} == EXPECTED.keys()


@pytest.mark.parametrize("name", [name for name in EXPECTED if "error" not in EXPECTED[name]])
def test_a_messy_file_gives_the_clean_game(name, capsys):
    expected = EXPECTED[name]
    encoding = ["--encoding", expected["encoding"]] if "encoding" in expected else []
    status = main(["show", str(CASES / name), "--json", *encoding])
    output, errors = capsys.readouterr()
    note = f"{Path(name).name} was {ASSUMED}.\n" if "1252" in name or "latin" in name else ""
    assert (status, errors) == (0, note)
    games = [json.loads(line) for line in output.splitlines()]
    assert [game["moves"] for game in games] == expected["moves"]
    first = games[0]
    assert (first["game"], first["size"]) == (expected["game"], expected.get("size", first["size"]))
    assert expected.get("tags", {}).items() <= first["tags"].items()
    assert first["position"].startswith(expected.get("position", ""))


@pytest.mark.parametrize("name", [name for name in EXPECTED if "error" in EXPECTED[name]])
def test_a_bad_file_is_refused_with_the_cause(name, capsys):
    status = main(["show", str(CASES / name), "--json"])
    output, errors = capsys.readouterr()
    assert (status, output, errors.count("\n")) == (1, "", 1)
    cause = errors.partition(": ")[2].lower()  # Not the file's name, which gives the cause away.
    assert all(words.lower() in cause for words in EXPECTED[name]["error"])
