import gzip
from itertools import chain
from random import Random

import pytest

from engines import HumanPlayer, new_game, save
from engines.explorer import batch, digests, scanning
from engines.explorer.game_filter import GameFilter
from engines.explorer.positions import Position
from tests.engines.explorer.helpers import (
    answer,
    as_pgn,
    assert_counts,
    built,
    pgn,
    plain_counts,
)
from tests.games import OTHELLO_TO_A_PASS, played, read_all


@pytest.fixture
def index_of(tmp_path):
    def index(*games):
        (tmp_path / "club.pgn").write_text("".join(games))
        return built(tmp_path / "club.pgn", cache=tmp_path / "cache")

    return index


def random_games(name, size, random):
    for _ in range(25):
        game = new_game(name, size=size)
        for ply in range(random.randrange(1, 40)):
            if moves := game.legal_moves():
                game.attempt(random.choice(moves[:: len(moves) - 1 or 1] if ply < 6 else moves))
        random.choice([game.agree_draw, lambda game=game: game.resign(random.randrange(2)), str])()
        yield game


@pytest.mark.parametrize("is_compiled", [True, False])
@pytest.mark.parametrize(
    ("name", "size"),
    [
        ("chess", None),
        ("othello", None),
        ("othello", "4x4"),
        ("connect-four", None),
        ("connect-four", "8x7"),
    ],
)
def test_the_counts_are_those_of_a_plain_script(
    name, size, is_compiled, index_of, tmp_path, monkeypatch
):
    monkeypatch.setattr(scanning, "MAX_GAMES", 10)
    if not is_compiled:
        monkeypatch.setattr(digests, "scanner", None)
        monkeypatch.setattr(batch, "core", None)
    texts = list(as_pgn(random_games(name, size, Random(26)), tmp_path))
    index, games = index_of(*texts), read_all("".join(texts))
    counts = plain_counts(games)
    for game in games[::3]:
        for node in list(game.history):
            game.history.go_to(node)
            assert_counts(index, game, counts)


def test_a_transposition_counts_and_each_game_has_its_own_ply(index_of):
    index = index_of(pgn("1. d4 d5 2. c4"), pgn("1. e4"), pgn("1. d3 d6 2. d4 d5 3. Nf3", "0-1"))
    here = played("chess", "d4 d5")
    assert answer(index, here) == (2, {"c2c4": (1, 1, 0, 0), "g1f3": (1, 0, 0, 1)})
    assert index.games_at(Position.of(here)) == {1: 2, 3: 4}


def test_a_game_counts_once_in_a_position_with_its_first_move_there(index_of):
    index = index_of(pgn("1. Nf3 Nf6 2. Ng1 Ng8 3. e4"))
    assert answer(index, played("chess")) == (1, {"g1f3": (1, 1, 0, 0)})


def test_en_passant_tells_positions_apart_only_where_it_is_legal(index_of):
    pinned = "1. e4 e6 2. e5 Qh4 3. Ke2 Qh5+ 4. Ke3 a6 5. Kd4 a5 6. Kc4 a4 7. Kb5 d5+"
    index = index_of(pgn("1. e4 a6 2. e5 d5"), pgn(pinned))
    assert answer(index, played("chess", "e4 a6 e5 d5"))[0] == 1
    assert answer(index, played("chess", "e4 d5 e5 a6"))[0] == 0
    assert answer(index, read_all(pinned)[0])[0] == 1


def test_moves_are_given_as_the_askers_board_lies(index_of):
    index = index_of(pgn("1. f5 d6 2. c3", "40-24"), pgn("12 3", Variant="Connect Four"))
    assert answer(index, played("othello", "d3 c5")) == (1, {"f6": (1, 1, 0, 0)})
    assert answer(index, played("connect-four", "7 6")) == (1, {"5": (1, 1, 0, 0)})


def test_mirror_images_on_a_symmetric_board_are_the_commonest_of_them(index_of):
    index = index_of(*(pgn(f"4 {reply}", Variant="Connect Four") for reply in "355"))
    assert answer(index, played("connect-four", "4")) == (3, {"5": (3, 3, 0, 0)})


def test_a_pass_and_a_null_move_are_moves(index_of):
    index = index_of(pgn(f"1. {OTHELLO_TO_A_PASS} e3", "40-24"), pgn("1. e4 -- 2. d4"))
    game = played("othello", OTHELLO_TO_A_PASS)
    game.history.back()
    assert list(answer(index, game)[1]) == ["pass"]
    assert list(answer(index, played("chess", "e4"))[1]) == ["0000"]


def test_a_bad_game_is_counted_and_named_and_stops_nothing(index_of):
    index = index_of(pgn("1. e4"), pgn("1. e4 e5 2. Ke3"), pgn("1. d4"))
    assert index.games == 3 and index.games_at(Position.of(played("chess"))).keys() == {1, 3}
    (fault,) = index.faults
    assert fault.startswith("club.pgn, line 9, game 2: 2. Ke3 is illegal")


def test_a_download_is_indexed_as_it_is(tmp_path):
    (tmp_path / "club.gz").write_bytes(gzip.compress(3 * pgn("1. e4").encode()))
    assert answer(built(tmp_path / "club.gz"), played("chess")) == (3, {"e2e4": (3, 3, 0, 0)})


def test_many_files_of_any_game_make_one_index(tmp_path):
    files = [tmp_path / name for name in ("a.json", "gone.pgn", "b.pgn", "c.json")]
    save(played("othello", "f5", HumanPlayer("Ann")), files[0])
    files[2].write_text(pgn("1. d4") + pgn("1. e4", White="Ann"))
    save(played("chess", "e4"), files[3])
    index = built(*files, cache=tmp_path / "cache")
    places = map(index.place_of, index.games_at(Position.of(played("chess", "e4"))))
    assert list(places) == [(files[2], 2), (files[3], 1)]
    assert [*chain(*index.fitting(GameFilter("ann")))] == [1, 4]
    assert len(index.faults) == 1 and "gone.pgn" in index.faults[0]
