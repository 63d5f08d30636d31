"""The position editor."""

import pytest

from tests.games import line, state


def copied(login):
    login.run("copy")
    return login.prompt.copies["position"]


@pytest.fixture
async def editing(start):
    ann = start("chess")
    ann.run("e4", "edit")
    return ann


@pytest.mark.parametrize(
    ("lines", "position"),
    [
        (["clear", "Ke1 ke8", "Rh1", "white", "castling K"], "4k3/8/8/8/8/8/8/4K2R w K"),
        (["clear", "Ka1, ka8 Qd4", "Kb1", "turn white"], "k7/8/8/8/3Q4/8/8/1K6 w -"),
        (
            ["start", "-h1", "clear a8 b8", "turn"],
            "2bqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBN1 b Qk",
        ),
        (["start", "castling"], "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQk"),
        (["k7/8/8/8/8/8/8/K7 w", "e4", "d5", "d5", "c3 c3 c3"], "k7/8/8/3p4/4P3/8/8/K7 w -"),
        (
            ["k7/8/8/8/8/8/8/K6R w", "Qc2", "Nd2", "undo", "undo", "redo"],
            "k7/8/8/8/8/8/2Q5/K6R w -",
        ),
    ],
)
async def test_pieces_turn_and_castling_are_set_by_typing(editing, lines, position):
    editing.run(*lines)
    assert copied(editing) == f"{position} - 0 1"


@pytest.mark.parametrize(
    ("lines", "told"),
    [
        (["-e8"], "Black has no king."),
        (["Pa8"], "A pawn cannot stand on a8."),
        (["-e2", "qe3", "black"], "White is in check, but it is not their move."),
        (["clear", "Ke1 ke8"], "insufficient material"),
    ],
)
async def test_an_unplayable_position_says_why_and_is_not_played(editing, lines, told):
    before = state(editing.game)
    editing.run(*lines)
    assert told in editing.told
    editing.run("play")
    assert told in editing.view.status.refusal.text
    assert editing.view.board.setup and state(editing.game) == before


@pytest.mark.parametrize("typed", ["Ze4", "Qd4 Ke9", "castling X", "turn red", "back", "hello"])
async def test_bad_input_is_told_and_changes_nothing(editing, typed):
    before = editing.view.board.setup
    editing.run(typed)
    assert editing.view.status.refusal and editing.view.board.setup == before


async def test_a_right_to_castle_needs_its_king_and_rook(editing):
    editing.run("Kd4", "castling Kk")
    assert "White cannot castle kingside" in editing.told


async def test_a_chess960_position_keeps_its_castling(start):
    ann = start("chess", position="chess960 0")
    ann.run("edit", "-a2")
    assert copied(ann).startswith("chess960 bbqnnrkr/") and " w KQkq " in copied(ann)


async def test_playing_from_it_keeps_the_old_game_and_a_rematch_starts_there(editing):
    await editing.await_each("k7/8/8/8/8/8/8/K6R w", "play 1", "Rh7")
    assert editing.game.history.end.ply == 2 and len(list(editing.saves.glob("kept/*"))) == 1
    editing.run("rematch", "yes")
    assert editing.game.start_position == "k7/8/8/8/8/8/8/K6R w - - 0 1"


async def test_an_othello_position_is_analysed(start):
    ann = start("othello", size="4x4")
    await ann.await_each("edit", "clear", "Xa1 ob1 Wa2", "analyse")
    assert ann.game.start_position == "XO--O----------- X" and ann.game.is_record
    assert set(ann.view.board.values) == {"c1", "a3"}


async def test_leaving_asks_only_after_a_change_and_finds_the_game_as_it_was(editing):
    editing.run("edit", "edit", "Qd4", "edit", "no")
    assert editing.view.board.setup
    editing.run("edit", "yes", "e5")
    assert line(editing.game) == "e4 e5"


async def test_the_position_is_there_after_a_restart_until_it_is_left(editing, log_in):
    editing.run("Qd4")
    await editing.controller.close()
    again = log_in("ann")
    assert again.view.board.setup == editing.view.board.setup
    again.run("new human")
    await again.controller.close()
    assert not log_in("ann").view.board.setup


async def test_connect_four_has_no_editor(start):
    ann = start("connect-four")
    ann.run("edit")
    assert "has no editor" in ann.told
