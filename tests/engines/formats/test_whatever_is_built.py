"""Whatever the library accepts can be saved, and whatever is saved opens."""

import json

import pytest

from engines import AIPlayer, HumanPlayer, Side, StorageError, Win, load, new_game, save
from engines.formats.json import json_save
from tests.games import line, played, read, state


@pytest.mark.parametrize("name", ["", " ", "?", 'a "b" \\', "]", "x" * 50_000])
def test_any_name_is_saved_and_opens(reopened, name):
    game = played("chess", "e4", HumanPlayer(name), AIPlayer(name))
    assert state(reopened(game)) == state(game)


@pytest.mark.parametrize("kind", [HumanPlayer, AIPlayer])
@pytest.mark.parametrize("name", [5, 2.5, None, b"Ann"])
def test_a_name_that_is_no_text_is_refused(kind, name):
    with pytest.raises(TypeError, match="name is text"):
        kind(name)


@pytest.mark.parametrize("level", [0, 9, 0.5, 8.5, True, 3.0, "3", None, []])
def test_a_level_is_a_whole_number_from_1_to_8(level):
    with pytest.raises(ValueError, match="1 to 8"):
        AIPlayer(level=level)


@pytest.mark.parametrize("given", ["Ann", "", 3, HumanPlayer])
def test_only_a_player_takes_a_seat(given):
    with pytest.raises(TypeError, match="not a player"):
        new_game("chess", given)
    with pytest.raises(TypeError, match="not a player"):
        new_game("chess").seat(Side.SECOND, given)


@pytest.mark.parametrize("side", [0, 1])
def test_a_side_may_be_given_as_its_number(side):
    game, ann = new_game("chess"), HumanPlayer("Ann")
    game.seat(side, ann)
    assert game.players[side] is ann
    assert game.resign(1 - side) == Win(ann, "resignation")


@pytest.mark.parametrize("name", ["chess", "othello"])
@pytest.mark.parametrize(
    ("tag", "value"),
    [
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
    game.set_tag(tag, value)
    again = reopened(game)
    assert state(again) == state(game)
    assert value in again.tags.values()


@pytest.mark.parametrize("name", ["chess", "othello"])
@pytest.mark.parametrize(
    "tags", [{"fen": "junk"}, {"FEN": "8/8/8/4k3/8/8/4P3/4K3 w - - 0 1"}, {"Size": "3x3"}]
)
def test_the_board_overrules_a_tag_that_contradicts_it(reopened, name, tags):
    game = played(name, {"chess": "e4", "othello": "f5"}[name])
    game.tags = tags
    assert state(reopened(game)) == state(game)


def test_an_othello_position_has_no_en_passant_square(reopened):
    game = played("othello", "f5")
    game.set_tag("FEN", f"{game.history.start.board.text()} - a3")
    assert state(reopened(game)) == state(game)


@pytest.mark.parametrize(
    ("written", "player"),
    [
        ({}, HumanPlayer("")),
        ({"name": None}, HumanPlayer("")),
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
