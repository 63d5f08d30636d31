import json
from pathlib import Path

import jsonschema
import pytest

from engines import Side, StorageError, load, save
from engines.formats.json.json_save import write
from tests.games import ANNOTATED, OTHELLO_TO_A_PASS, line, played, read, state

ROOT = Path(__file__).parents[4]
SCHEMA = json.loads((ROOT / "docs/save.schema.json").read_text())


def samples():
    resigned = played("connect-four", "9 1", size="9x5", position="55")
    resigned.resign(Side.FIRST)
    return [read(ANNOTATED), played("othello", OTHELLO_TO_A_PASS), resigned, played("chess")]


@pytest.mark.parametrize("game", samples())
def test_a_save_fits_the_schema_and_reads_back(game):
    jsonschema.validate(json.loads(write(game)), SCHEMA)
    assert state(read(write(game))) == state(game)
    assert read(write(game)).tags == game.tags


def test_a_save_cut_off_anywhere_is_refused():
    text = write(played("connect-four", "4 4 3"))
    for length in range(1, len(text)):
        with pytest.raises(StorageError, match=r"cut off|damaged"):
            read(text[:length])


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": "other"}, "not a Parlour save"),
        ({"version": 2}, "newer Parlour"),
        ({"version": "1"}, '"version" should be a whole number'),
        ({"game": "go"}, "no game 'go'"),
        ({"size": "3x3"}, "not 3x3"),
        ({"players": []}, "two players"),
        ({"players": [{"name": "a", "level": 9}, {"name": "b"}]}, "not 9"),
        ({"moves": [{"move": "9"}]}, "no column 9"),
        ({"moves": [{"id": 2, "move": "1"}]}, "missing or out of order"),
        ({"moves": [{"move": "1", "after": 5}]}, "does not come before"),
        ({"moves": [{"end": "1-0"}, {"move": "1"}]}, "after the end"),
        ({"moves": [{}]}, '"move" is missing'),
        ({"view": 7}, '"view" refers to move 7'),
        ({"points": [float("nan"), 0]}, "two numbers"),
        ({"tags": {'a"]': "b"}}, "not a name for a tag"),
    ],
)
def test_a_damaged_save_is_refused_with_the_cause(change, cause):
    with pytest.raises(StorageError, match=cause):
        read(json.dumps(json.loads(write(played("connect-four", "4"))) | change))


def test_a_failed_save_leaves_the_old_file_and_no_litter(tmp_path, monkeypatch):
    path = tmp_path / "game.json"
    save(played("chess", "e4"), path)

    def full_disk(descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", full_disk)
    with pytest.raises(StorageError, match="no space left"):
        save(played("chess", "d4"), path)
    assert (line(load(path)), list(tmp_path.iterdir())) == ("e4", [path])


def test_there_is_a_finished_example_of_each_game():
    games = [load(path) for path in (ROOT / "saves").glob("example-*")]
    assert sorted(game.name for game in games if game.outcome) == [
        "chess",
        "connect-four",
        "othello",
    ]


@pytest.mark.parametrize("frame", ["```json\n{}\n```\n", "// my save\n{}"])
def test_a_save_opens_from_a_chat(frame):
    assert line(read(frame.format(write(played("chess", "e4"))))) == "e4"
