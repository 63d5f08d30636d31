"""A study's squares, arrows and orientation."""

import pytest

from tui.plain import narrator

DRAWN = "[%csl Rf7,Yz9][%cal Gf3g5]"
STUDY = f'[Event "Study"]\n[Orientation "black"]\n\n1. e4 e5 2. Nf3 {{ Aim. {DRAWN} }} Nc6 *\n'


@pytest.fixture
def opened(log_in, tmp_path):
    async def opened(text=STUDY):
        (path := tmp_path / "study.pgn").write_text(text)
        ann = log_in("ann")
        await ann.await_each(f"open {path}", "goto 2")
        return ann

    return opened


async def test_plain_mode_tells_the_drawings_that_are_on_the_board(opened):
    ann = await opened()
    assert "Comment: Aim. (red f7, green arrow f3 to g5)" in narrator.news(
        None, ann.view, ann.controller.narration()
    )


async def test_drawings_show_only_at_their_move_and_not_in_the_editor(opened):
    ann = await opened()
    counts = []
    for word in ("next", "back", "edit"):
        ann.run(word)
        counts.append(len(ann.view.board.drawings))
    assert counts == [0, 2, 0]


async def test_a_move_with_only_a_drawing_is_starred_in_the_list(opened):
    ann = await opened(STUDY.replace("Aim.", ""))
    assert [move.label for move in ann.view.move_list.moves] == ["e4", "e5", "Nf3*", "Nc6"]


@pytest.mark.parametrize("name", ["copy.pgn", "copy.json"])
async def test_drawings_are_saved_as_they_came(opened, tmp_path, name):
    ann = await opened()
    await ann.await_each(f"save {name}", "comment Aim. Well.", f"save new-{name}")
    assert f"Aim. {DRAWN}" in (tmp_path / "ann" / name).read_text()
    edited = (tmp_path / "ann" / f"new-{name}").read_text()
    assert "[%csl Rf7,Yz9] [%cal Gf3g5] Aim. Well." in edited


@pytest.mark.parametrize(
    ("side", "is_flipped"), [("black", True), ("Black", True), ("white", False), ("up", False)]
)
async def test_the_orientation_turns_the_board_and_flip_turns_it_back(opened, side, is_flipped):
    ann = await opened(STUDY.replace("black", side))
    assert ann.view.board.is_flipped is is_flipped
    ann.run("flip")
    assert ann.view.board.is_flipped is not is_flipped


async def test_a_player_against_the_computer_keeps_their_own_side_at_the_bottom(start):
    ann = start("chess", level=1)
    ann.run("tag Orientation black")
    assert ann.game.tags["Orientation"] == "black" and not ann.view.board.is_flipped
