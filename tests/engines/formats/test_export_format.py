"""What we write is PGN's export format, and it opens again unchanged."""

import io
import json
from pathlib import Path

import chess.pgn
import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from engines import StorageError
from engines.formats.gamefile import GameFile
from engines.formats.json import json_save
from engines.formats.pgn import pgn_writer
from engines.formats.tags import STANDARD_NAMES, all_tags
from engines.storage.autosave import Autosave
from engines.storage.folder import SavesFolder
from tests.games import played, read, state
from tests.other_readers import check_chess_games, check_export_format

CASES = Path(__file__).parents[2] / "fixtures/cases"
EXPECTED = json.loads((CASES / "expected.json").read_text(encoding="utf-8"))
READABLE = [name for name in EXPECTED if "error" not in EXPECTED[name]]


def games_in(name):
    file = GameFile.open(CASES / name, EXPECTED[name].get("encoding", ""))
    return [file.load(entry) for entry in file]


def test_other_programs_read_every_case_as_we_write_it(tmp_path):
    games = [game for name in READABLE for game in games_in(name)]
    for game in games:
        check_export_format(game)
    check_chess_games([game for game in games if game.name == "chess"], tmp_path)


@pytest.mark.parametrize(
    ("written", "date", "is_kept"),
    [
        ("2020-01-05", "2020.01.05", False),
        ("2020/1/5", "2020.01.05", False),
        ("2021", "2021.??.??", False),
        ("2021.03", "2021.03.??", False),
        ("5.1.2020", "2020.01.05", False),
        ("25/01/2020", "2020.01.25", False),
        ("01/25/2020", "2020.01.25", False),
        ("", "????.??.??", False),
        ("05/01/2020", "2020.??.??", True),
        ("2020-01-05 18:30", "2020.01.05", True),
        ("Spring 1999", "1999.??.??", True),
        ("yesterday", "????.??.??", True),
    ],
)
def test_a_date_is_standard_and_nothing_of_it_is_lost(written, date, is_kept):
    tags = read(pgn_writer.write(read(f'[Date "{written}"]\n\n1. e4 *'))).tags
    assert (tags["Date"], tags.get("OriginalDate")) == (date, written if is_kept else None)


@pytest.mark.parametrize(
    ("written", "result"),
    [
        *(("½-½", "1/2-1/2"), ("0.5-0.5", "1/2-1/2"), ("1:0", "1-0"), ("0–1", "0-1")),
        *(("0.5-0", "*"), ("0,5-0", "*"), ("0-0.5", "*"), ("1/2-0", "*"), ("0-½", "*")),
    ],
)
@pytest.mark.parametrize("layout", ['[Result "{0}"]\n\n1. e4 e5 {0}', "1. e4 e5 {0}"])
def test_a_result_is_one_of_four_and_half_a_point_is_no_win(layout, written, result):
    game = read(layout.format(written))
    assert f'[Result "{result}"]' in pgn_writer.write(game)
    assert (game.result, game.tags.get("OriginalResult")) == (
        result,
        written if result == "*" else None,
    )


def test_an_othello_score_is_kept_beside_the_result():
    text = pgn_writer.write(read('[Result "34-30"]\n\n1. f5 d6 2. c3 d3'))
    assert '[Result "1-0"]' in text and read(text).recorded_result == "34-30"


@pytest.mark.parametrize(
    "words", ["a } b", "{a}", "&#125;", "&#38;#125; }", "[%parlour-again]", "[%parlour-end 0 1-0]"]
)
def test_no_comment_costs_other_programs_the_game_or_its_clock(words, tmp_path):
    game = read("1. e4 {[%clk 0:04:58]} e5 *")
    game.history.annotate(game.history.main_line()[0], comment=words)
    text = pgn_writer.write(game)
    assert state(read(text)) == state(game)
    assert chess.pgn.read_game(io.StringIO(text)).next().clock() == 298
    check_chess_games([game], tmp_path)


ODD = [
    "",
    " ",
    "?",
    '"',
    "\\",
    "]",
    '"] [Event "',
    "}",
    "{",
    "%",
    ";",
    "1-0",
    "\n",
    "\0",
    "é",
    "🙂",
]
VALUES = st.one_of(
    st.lists(st.sampled_from(ODD) | st.text(max_size=5), max_size=4).map("".join),
    st.sampled_from(ODD).map(lambda piece: piece * 9_000),
)
NAMES = st.sampled_from(
    [*STANDARD_NAMES.values(), *STANDARD_NAMES, "ParlourTable", "OriginalDate", "X-1"]
)


def with_tags(game, tags, form):
    """The game as a file in which those tags have been added or changed."""
    if form == "json":
        document = json.loads(json_save.write(game))
        for player, side in zip(document["players"], game.type.side_names, strict=True):
            player["name"] = tags.get(side, "")
        return json.dumps(document | {"tags": document["tags"] | tags})
    head, moves = pgn_writer.write(game).split("\n\n", 1)
    tags = dict({name.lower(): (name, value) for name, value in tags.items()}.values())
    changed = set(map(str.lower, tags))
    lines = [line for line in head.split("\n") if line[1:].split()[0].lower() not in changed]
    lines += [f"[{name} {json.dumps(value, ensure_ascii=False)}]" for name, value in tags.items()]
    return "\n".join([*lines, "", moves])


def check_round_trips(game, folder):
    autosave = Autosave(SavesFolder(folder), game.name)
    autosave.follow(game)
    autosave.close()
    resumed = autosave.resume()
    autosave.close()
    for again in (resumed, read(json_save.write(game)), read(pgn_writer.write(game))):
        assert state(again) == state(game)
        assert all_tags(game).items() <= all_tags(again).items()
    check_export_format(game)


@pytest.mark.parametrize("name", READABLE)
@settings(max_examples=4, phases=[Phase.generate])  # Shrinking huge values takes minutes.
@given(st.dictionaries(NAMES, VALUES, max_size=5), st.sampled_from(["pgn", "json"]))
def test_whatever_opens_survives_autosave_json_and_pgn(tmp_path_factory, name, tags, form):
    game = games_in(name)[0]
    try:
        game = read(with_tags(game, tags, form).encode(errors="replace"))
    except StorageError as error:
        assert tags and "\n" not in str(error)
    check_round_trips(game, tmp_path_factory.mktemp("saves"))


def test_tags_that_a_program_has_set_cannot_spoil_the_pgn():
    game = played("othello", "f5")
    game.tags = {"Variant": "Atomic", "fen": "8/8", "Size": "big", "ParlourPlayers": "x"}
    assert state(read(pgn_writer.write(game))) == state(game)
