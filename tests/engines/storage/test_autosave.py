import pytest

from engines import StorageError
from engines.storage.autosave import Autosave
from engines.storage.folder import SavesFolder
from tests.games import line, play, played, state


@pytest.fixture
def autosave(saves):
    return lambda: Autosave(SavesFolder(saves), "chess")


def recorded(autosave, moves):
    game = played("chess")
    for move in moves.split():
        autosave.record(play(game, move))
    return game


def test_a_game_resumes_with_its_variations_and_view(autosave):
    game = recorded(writer := autosave(), "e4 e5")
    game.undo()
    writer.record(play(game, "c5"))
    game.undo()
    writer.record(game)
    assert state(autosave().resume()) == state(game)


def test_a_move_in_a_long_game_is_one_short_write(autosave):
    game = recorded(writer := autosave(), "a3 a6 b3 b6 c3 c6 d3 d6 e3 e6")
    before = writer.path.read_bytes()
    writer.record(play(game, "f3"))
    after = writer.path.read_bytes()
    assert after.startswith(before) and len(after) - len(before) < 80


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
    game = recorded(writer := autosave(), "e4 e5 Nf3 Nc6")
    if is_in_the_first_line:
        writer.rewrite(game)
    data = writer.path.read_bytes().replace(b'"Nf3"', damage)
    writer.path.write_bytes(data)
    with pytest.raises(StorageError, match="kept/") as caught:
        (reader := autosave()).resume()
    reader.record(play(caught.value.partial, "d4"))
    assert line(autosave().resume()) == "e4 e5 d4"
    assert [path.read_bytes() for path in (saves / "kept").iterdir()] == [data]
