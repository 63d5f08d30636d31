import io

import chess.pgn
import pytest

from engines import StorageError
from engines.formats.encoding import decode
from engines.formats.gamefile import GameFile
from engines.formats.json import json_save
from engines.formats.pgn import pgn_writer
from engines.formats.tags import all_tags
from tests.games import line, move_tree, read, state, their_tree
from tests.other_readers import check_chess_games, check_export_format

pytestmark = pytest.mark.reference

CHESS = {
    "lichess_db_1000k.pgn": 438,
    "twic1599_1000k.pgn": 1110,
    "pychess/world_matches.pgn": 580,
    "pychess/dortmund.pgn": 347,
    "pychess/chess960rwch.pgn": 20,
    "pychess/lichess_study*": 64,
    "python-chess/*": 22,
}


def games_in(path):
    file = GameFile.open(path)
    return [file.load(entry) for entry in file]


def their_games(path):
    text = io.StringIO(decode(path.read_bytes().decode("latin-1")))
    return list(iter(lambda: chess.pgn.read_game(text), None))


def notes_of(theirs):
    pending, words, nags = [theirs], [], []
    while pending:
        node = pending.pop()
        words += " ".join([*node.comments, *getattr(node, "starting_comments", ())]).split()
        nags += node.nags
        pending += node.variations
    return sorted(words), sorted(nags)


@pytest.mark.parametrize("pattern", CHESS)
def test_chess_files_read_as_python_chess_reads_them_and_survive_saving(data, pattern):
    count = 0
    for path in (data / "chess/pgn").glob(pattern):
        file = GameFile.open(path)
        for entry, theirs in zip(file, their_games(path), strict=True):
            count += 1
            if (variant := theirs.headers.get("Variant")) in ("Antichess", "Crazyhouse"):
                with pytest.raises(StorageError, match=variant):
                    file.load(entry)
                continue
            game = file.load(entry)
            assert move_tree(game) == their_tree(theirs)
            for write in (pgn_writer.write, json_save.write):
                again = read(write(game))
                assert state(again) == state(game)
                assert all_tags(game).items() <= all_tags(again).items()
            exported = chess.pgn.read_game(io.StringIO(pgn_writer.write(game)))
            assert (their_tree(exported), notes_of(exported)) == (
                their_tree(theirs),
                notes_of(theirs),
            )
            assert dict(theirs.headers).items() <= dict(exported.headers).items()
    assert count == CHESS[pattern]


@pytest.mark.parametrize("pattern", [*CHESS, "../tactics/*.epd", "../perft/*.epd"])
def test_other_programs_read_the_chess_games_that_we_write(data, pattern, tmp_path):
    games = []
    for path in (data / "chess/pgn").glob(pattern):
        if not any(variant in path.name for variant in ("antichess", "-zh-")):
            games += games_in(path)
    assert games
    for game in games:
        check_export_format(game)
    check_chess_games(games, tmp_path)


@pytest.mark.parametrize("name", ["wthor/WTH_1980.wtb", "pgn/WTH_1980.pgn", "ggf/test2.ggf"])
def test_othello_games_are_written_in_the_export_format(data, name):
    for game in games_in(data / "othello" / name):
        check_export_format(game)
        assert all_tags(game).items() <= all_tags(read(pgn_writer.write(game))).items()


@pytest.mark.parametrize("year", [1977, 1980, 1984, 2025])
def test_each_wthor_database_matches_its_pgn(data, year):
    binary = games_in(data / f"othello/wthor/WTH_{year}.wtb")
    text = games_in(data / f"othello/pgn/WTH_{year}.pgn")
    for ours, theirs in zip(binary, text, strict=True):
        assert (line(ours), ours.players, ours.result) == (
            line(theirs),
            theirs.players,
            theirs.result,
        )
        assert ours.recorded_result == theirs.recorded_result


def test_ggf_games_end_on_their_recorded_lead(data):
    games = [game for path in (data / "othello/ggf").iterdir() for game in games_in(path)]
    assert len(games) == 15
    for game in games:
        black, white = game.board.score()
        lead = float(game.tags["RE"]) + float(game.tags.get("KM", 0))
        assert black - white == pytest.approx(lead, abs=0.01)


def test_endgame_problems_open_as_positions(data):
    paths = list((data / "othello/ffo").iterdir())
    positions = [
        row.split(";")[0] for path in paths for row in path.read_text().splitlines() if row
    ]
    assert [game.board.text() for path in paths for game in games_in(path)] == positions
    assert len(positions) == 79


def test_the_xot_list_is_a_game_to_a_line(data):
    path = data / "othello/openings/xot-large.txt"
    assert [line(game).replace(" ", "") for game in games_in(path)] == path.read_text().split()


@pytest.mark.parametrize(
    "name", ["tactics/win_at_chess_test.epd", "perft/standard.epd", "perft/fischer.epd"]
)
def test_epd_files_are_a_position_to_a_line(data, name):
    rows = (data / "chess" / name).read_text().strip().splitlines()
    games = games_in(data / "chess" / name)
    assert [game.board.text().split()[:2] for game in games] == [row.split()[:2] for row in rows]


@pytest.mark.parametrize("name", ["Test_L1_R3", "Test_L3_R1"])
def test_pons_positions_are_a_game_to_a_line(data, name):
    path = data / "connect-four/pons-7x6" / name
    assert [game.board.text() for game in games_in(path)] == path.read_text().split()[::2]
