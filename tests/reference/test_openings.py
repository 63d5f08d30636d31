"""Our names for openings against a public list, and working through a real file."""

import csv

import chess.pgn
import pytest

from engines.chess import CHESS
from engines.formats.gamefile import GameFile
from engines.othello import OTHELLO
from tests.tui.screen.driving import running

pytestmark = pytest.mark.reference


def games_in(path):
    file = GameFile.open(path)
    return map(file.load, file)


@pytest.fixture(scope="module")
def public_families(data):
    families = {}
    for path in data.glob("chess/openings/*.tsv"):
        for row in csv.DictReader(path.read_text(encoding="utf-8").splitlines(), delimiter="\t"):
            board = chess.Board()
            for move in row["pgn"].split():
                if not move.endswith("."):
                    board.push_san(move)
            families[board.epd()] = row["name"].partition(":")[0]
    return families


@pytest.mark.parametrize("name", ["twic1599", "lichess_db"])
def test_nine_games_in_ten_get_the_family_of_the_public_list(data, public_families, name):
    agreed = []
    for game in games_in(data / f"chess/pgn/{name}_1000k.pgn"):
        positions = (node.board.text().rsplit(" ", 2)[0] for node in game.history.end.ancestors())
        theirs = next(filter(None, map(public_families.get, positions)), None)
        ours = CHESS.openings.opening_at(game.history.end)
        agreed.append(theirs == (ours and ours.family))
    print(f"{name}: {sum(agreed) / len(agreed):.1%}")
    assert sum(agreed) >= 0.9 * len(agreed) > 0


def test_four_othello_games_in_five_get_a_name_beyond_their_second_move(data):
    named = [
        any(move.board in OTHELLO.openings.by_position for move in game.history.main_line()[2:])
        for game in games_in(data / "othello/wthor/WTH_2025.wtb")
    ]
    print(f"WTHOR: {sum(named) / len(named):.1%}")
    assert sum(named) >= 0.8 * len(named) > 0


async def test_one_players_games_are_gone_through_with_a_key_each(data, saves):
    path = data / "chess/pgn/twic1599_1000k.pgn"
    with path.open(encoding="utf-8") as file:
        headers = list(iter(lambda: chess.pgn.read_headers(file), None))
    pairs = [(each["White"], each["Black"]) for each in headers]
    expected = [pair for pair in pairs if "Praggnanandhaa" in "".join(pair)]
    async with running(saves) as ui:
        await ui.type(f"/open {path}\npraggnanandhaa")
        for worker in [each for each in ui.app.workers if each.node is ui.app.screen]:
            await worker.wait()
        for number, key in enumerate(["enter", *["pagedown"] * 4]):
            await ui.keys(key)
            assert tuple(player.name for player in ui.game.players) == expected[number]
            assert ui.says(f"game {number + 1} of {len(expected)}")
        assert not (saves / "kept").exists()
