from itertools import chain

import pytest

from engines import HumanPlayer
from engines.explorer.digests import Digest
from engines.explorer.game_filter import GameFilter
from engines.explorer.positions import Position
from engines.formats.gamefile import GameFile
from tests.engines.explorer.helpers import answer, built, pgn
from tests.games import played

GAMES = [
    pgn("1. d4 d5 2. c4 e6", White="Tal, M", Black="Bronstein, D", Date="1961.05.??"),
    pgn("1. c4 e6 2. d4 d5", "0-1", White="Bronstein, D", Black="Réti", Event="Hastings"),
    pgn("1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. b4", "1/2-1/2", White="Van der Wiel", Black="Tal"),
    pgn("1. e4 e5 2. f4", White="Lost, A", ECO="C39", Opening="Muzio"),
    pgn("1. f5 d6 2. c3 d3 3. c4 f4 4. f6", "40-24", Black="Tamenori", White="Rose"),
    pgn("1. d3 c5 2. f6 f5 3. e6", "24-40", Black="Ann", White="Tamenori"),
    pgn("4453", "0-1", Variant="Connect Four", Red="Ann", Yellow="Ben"),
    pgn("4435", Variant="Connect Four", Red="Ben", Yellow="Ann", Date="2012.??.??"),
    pgn("1. d4 d5 2. Ke3", White="Tal"),
]


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    path = tmp_path_factory.mktemp("filter") / "club.pgn"
    path.write_text("".join(GAMES), encoding="utf-8")
    return path


@pytest.mark.parametrize(
    ("typed", "numbers"),
    [
        ("", "123456789"),
        ("TAL", "139"),
        ("reti hastings", "2"),
        ("1961-05", "1"),
        ("1/2", "3"),
        ("7.", "7"),
        ("muzio", "4"),
        ("c39", "4"),
        ("c51", "3"),
        ("c20", ""),
        ("1. d4 d5 2. c4 e6", "12"),
        ("d4", "1"),
        ("e4 e5 tal", "3"),
        ("queens gambit declined", "12"),
        ("queen's gambit hastings", "2"),
        ("king's gambit", "4"),
        ("tiger", "56"),
        ("stephenson", "5"),
        ("e6f4", "56"),
        ("4453", "78"),
        ("2012", "8"),
        ("44 2012", "8"),
        ("white:tal", "19"),
        ("Black:Tamenori", "5"),
        ('white:"der wiel" black:tal', "3"),
        ("red:ann", "7"),
        ("yellow:ann", "8"),
        ("won:tamenori", "56"),
        ("won:ben tiger", ""),
        ("lost:bronstein", "12"),
        ("lost:tal", ""),
        ("lost", "4"),
        ("won:( [", ""),
    ],
)
def test_a_filter_finds_the_same_games_with_an_index_and_without(club, typed, numbers):
    game_filter, file = GameFilter(typed), GameFile.open(club)
    digests = {entry.number: Digest.of_entry(file, entry, entry.number) for entry in file}
    one_by_one = [number for number, digest in digests.items() if game_filter.fits(digest)]
    assert one_by_one == [*chain(*built(club).fitting(game_filter))] == [*map(int, numbers)]
    assert all(game_filter.may_fit(GAMES[number - 1]) for number in one_by_one)


def test_a_result_is_not_found_in_a_date(tmp_path):
    games = pgn("1. d4", "0-1", Date="2021.05.02"), pgn("1. e4", "1-0", Date="2020.11.02")
    (path := tmp_path / "dated.pgn").write_text("".join(games))
    found = [[*chain(*built(path).fitting(GameFilter(typed)))] for typed in ("1-0", "0-1")]
    assert found == [[2], [1]]


def test_a_name_that_the_tags_lack_rules_a_game_out_before_its_moves_are_read():
    assert not GameFilter("bronstein e4").may_fit("Tal - Réti")
    assert not GameFilter("won:sicilian").may_fit("Tal - Réti")
    assert GameFilter("reti sicilian e4").may_fit("Tal - Réti")


def test_the_explorer_heeds_the_filter(club):
    index, start = built(club), played("chess")
    assert answer(index, start, GameFilter("black:bronstein")) == (1, {"d2d4": (1, 1, 0, 0)})
    assert index.games_at(Position.of(start), GameFilter("tal")) == {1: 0, 3: 0}


def test_a_loaded_game_is_found_by_its_players_and_its_title():
    digest = Digest.of_game(
        played("chess", "f3 e5 g4 Qh4", *map(HumanPlayer, ("Ann", "Ben"))), 1, "Tuesday"
    )
    assert GameFilter("won:ben tuesday f3").fits(digest)
    assert not GameFilter("won:ann").fits(digest)
