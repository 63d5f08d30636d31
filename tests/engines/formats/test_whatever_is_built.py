"""Whatever the library accepts can be saved, and whatever is saved opens."""

import json
from fractions import Fraction

import pytest

from engines import AIPlayer, HumanPlayer, Side, StorageError, Win, load, new_game, save
from engines.formats.json import json_save
from tests.games import line, played, read, state


@pytest.mark.parametrize("name", ["", " ", "?", 'a "b" \\', "]", "x" * 50_000, 5, 0, 2.5, None])
def test_any_name_is_saved_and_opens(reopened, name):
    game = played("chess", "e4", HumanPlayer(name), AIPlayer(name))
    assert state(reopened(game)) == state(game)


@pytest.mark.parametrize("level", [3.0, True, Fraction(8)])
def test_a_level_that_equals_a_whole_number_is_that_level(reopened, level):
    game = played("othello", "f5", AIPlayer(level=level))
    assert reopened(game).players[0] == AIPlayer(level=int(level))


def test_the_computers_first_argument_is_its_name_even_if_it_is_a_number():
    assert AIPlayer(5) == AIPlayer("5", 3)


def test_a_name_in_a_players_place_is_a_person(reopened):
    game = played("chess", "e4", "Ann")
    game.seat(Side.SECOND, "Ben")
    assert reopened(game).players == (HumanPlayer("Ann"), HumanPlayer("Ben"))


@pytest.mark.parametrize("side", [0, 1, False, True, 0.0])
def test_a_side_may_be_given_as_its_number(side):
    game, ann = new_game("chess"), HumanPlayer("Ann")
    game.seat(side, ann)
    assert game.players[int(side)] is ann
    assert game.resign(1 - side) == Win(ann, "resignation")


@pytest.mark.parametrize("name", ["chess", "othello"])
@pytest.mark.parametrize(
    ("tag", "value"),
    [
        ("Round", 3),
        ("my tag", "x"),
        ("", "x"),
        ("Größe", "x"),
        (7, 7.5),
        ("Variant", "Atomic"),
        ("variant", "Connect Four"),
        ("Result", "junk"),
        ("white", "Somebody"),
        ("result", "1-0"),
        ("ParlourPoints", "many"),
    ],
)
def test_any_tag_is_saved_and_does_not_change_the_game(reopened, name, tag, value):
    game = played(name, {"chess": "e4", "othello": "f5"}[name])
    game.tags[tag] = value
    again = reopened(game)
    assert state(again) == state(game)
    assert str(value) in again.tags.values()


@pytest.mark.parametrize("name", ["chess", "othello"])
@pytest.mark.parametrize(
    "tags", [{"fen": "junk"}, {"FEN": "8/8/8/4k3/8/8/4P3/4K3 w - - 0 1"}, {"Size": "3x3"}]
)
def test_the_board_overrules_a_tag_that_contradicts_it(reopened, name, tags):
    game = played(name, {"chess": "e4", "othello": "f5"}[name])
    game.tags |= tags
    assert state(reopened(game)) == state(game)


@pytest.mark.parametrize(
    ("written", "player"),
    [
        ({}, HumanPlayer("")),
        ({"level": 2}, AIPlayer("", 2)),
        ({"name": 5, "level": 3}, AIPlayer("5", 3)),
        ({"name": "C", "level": True}, AIPlayer("C", 1)),
        ({"name": "C", "level": 3.0}, AIPlayer("C", 3)),
    ],
)
def test_players_as_the_first_release_wrote_them_open(written, player):
    document, _ = json_save.to_document(played("chess", "e4"))
    game = read(json.dumps(document | {"players": [written, written]}))
    assert (game.players, line(game)) == ((player, player), "e4")


def test_a_game_too_large_to_open_again_is_refused_and_replaces_nothing(tmp_path):
    save(played("chess", "e4"), path := tmp_path / "a.json")
    with pytest.raises(StorageError, match="8 MB"):
        save(played("chess", "d4", HumanPlayer("x" * 9_000_000)), path)
    assert line(load(path)) == "e4"
