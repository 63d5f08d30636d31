from random import Random

import pytest

from engines import HumanPlayer, Side, StorageError, load
from engines.core.commands import Revert
from engines.storage.autosave import Autosave
from engines.storage.folder import SavesFolder
from engines.storage.guard import Stamp
from tests.games import line, play, played, random_command, read, state


@pytest.fixture
def autosave(saves):
    return lambda: Autosave(SavesFolder(saves), "chess")


def recorded(autosave, moves):
    game = played("chess")
    for move in moves.split():
        autosave.follow(play(game, move))
    return game


def test_a_game_resumes_with_its_variations_and_view(autosave):
    game = recorded(writer := autosave(), "e4 e5")
    game.undo()
    writer.follow(play(game, "c5"))
    game.undo()
    writer.follow(game)
    assert state(autosave().resume()) == state(game)


def test_a_move_in_a_long_game_is_one_short_write(autosave):
    game = recorded(writer := autosave(), "a3 a6 b3 b6 c3 c6 d3 d6 e3 e6")
    before = writer.path.read_bytes()
    writer.follow(play(game, "f3"))
    after = writer.path.read_bytes()
    assert after.startswith(before) and len(after) - len(before) < 80


@pytest.mark.parametrize("seed", range(10))
def test_autosave_follows_every_command_without_being_told_what_changed(autosave, seed):
    game, random = recorded(writer := autosave(), "e4 e5"), Random(seed)
    for _ in range(30):
        for _ in range(random.randint(1, 3)):
            game.history.execute(command := random_command(game, random))
            if random.random() < 0.1:
                game.history.execute(Revert(command))
        game.history.go_to(random.choice(list(game.history)))
        writer.follow(game)
        assert state(load(writer.path)) == state(game)


def test_nothing_is_written_while_the_revision_and_the_view_stand_still(autosave):
    game = recorded(writer := autosave(), "e4 e5")
    before = Stamp.of(writer.path)
    game.attempt("Ke3")
    writer.follow(game)
    assert Stamp.of(writer.path) == before


def test_autosave_follows_the_players_and_tags_too(autosave):
    game = recorded(writer := autosave(), "e4 e5")
    game.seat(Side.FIRST, HumanPlayer("Ann"))
    writer.follow(game)
    assert load(writer.path).players[Side.FIRST].name == "Ann"
    game.set_tag("Event", "Club night")
    writer.follow(game)
    assert load(writer.path).tags["Event"] == "Club night"


def test_a_score_comes_back_with_the_line_that_it_belongs_to(autosave):
    game, writer = read('[Result "*"]\n\n1. f3 e5 2. g4 Qh4# (2... d5) *'), autosave()
    mate = game.history.end
    for last in (mate.siblings[1], mate):
        game.history.promote(last)
        writer.follow(game)
    assert (game.recorded_result, load(writer.path).recorded_result) == ("*", "*")


def test_a_half_written_last_line_costs_no_earlier_move(autosave):
    recorded(writer := autosave(), "e4 e5 Nf3")
    writer.path.write_bytes(writer.path.read_bytes()[:-9])
    assert line(autosave().resume()) == "e4 e5"


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda data: b"\xff\x00junk", "damaged"),
        (lambda data: data.replace(b'"version": 1', b'"version": 2'), "newer"),
        (lambda data: data.replace(b'"e5"', b'"e1"'), "illegal"),
    ],
)
def test_an_unreadable_autosave_is_kept(autosave, saves, damage, cause):
    recorded(writer := autosave(), "e4 e5")
    writer.path.write_bytes(data := damage(writer.path.read_bytes()))
    with pytest.raises(StorageError, match=cause):
        autosave().resume()
    assert [path.read_bytes() for path in (saves / "kept").iterdir()] == [data]


@pytest.mark.parametrize("name", ["", "../x", "/etc/x", ".hidden", "a\x1bb", "x" * 300])
def test_a_name_cannot_lead_out_of_the_folder(saves, name):
    with pytest.raises(StorageError):
        SavesFolder(saves).path_for(name, played("chess"))


@pytest.mark.parametrize("is_in_the_first_line", [False, True])
@pytest.mark.parametrize("damage", [b'"Ke3"', b"\0\0\xff", b'"Nf3"\n', b"[]"])
def test_a_damaged_journal_resumes_up_to_the_damage_and_is_kept(
    autosave, saves, is_in_the_first_line, damage
):
    recorded(writer := autosave(), "e4 e5 Nf3 Nc6")
    if is_in_the_first_line:
        autosave().resume()  # That writes the journal afresh, as one line.
    data = writer.path.read_bytes().replace(b'"Nf3"', damage)
    writer.path.write_bytes(data)
    with pytest.raises(StorageError, match="kept/") as caught:
        (reader := autosave()).resume()
    reader.follow(play(caught.value.partial, "d4"))
    assert line(autosave().resume()) == "e4 e5 d4"
    assert [path.read_bytes() for path in (saves / "kept").iterdir()] == [data]


@pytest.mark.parametrize(
    "spoil", [lambda data: data[:-60] + bytes(60), lambda data: data[:-1] + b"X"]
)
def test_a_damaged_tail_is_told_and_kept_unlike_an_unfinished_one(tmp_path, spoil):
    folder = SavesFolder(tmp_path)
    autosave, game = Autosave(folder, "chess"), played("chess")
    for move in ("e4", "e5", "Nf3", "Nc6"):
        autosave.follow(play(game, move))
    autosave.path.write_bytes(damaged := spoil(autosave.path.read_bytes()))
    with pytest.raises(StorageError) as caught:
        Autosave(folder, "chess").resume()
    assert line(caught.value.partial).startswith("e4 e5")
    assert [path.read_bytes() for path in folder.kept.iterdir()] == [damaged]


def test_an_autosave_holds_a_game_only_until_its_moves_or_tags_change(autosave):
    game = recorded(writer := autosave(), "e4")
    for change in (lambda: play(game, "e5"), lambda: game.set_tag("Event", "Club")):
        assert writer.holds(game)
        change()
        assert not writer.holds(game)
        writer.follow(game)
