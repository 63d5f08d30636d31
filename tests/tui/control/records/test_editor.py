"""The position editor."""

import json

import pytest

from tests.games import line, state
from tests.tui.pseudo_terminal import talk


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
    again.run("new human", "yes")
    await again.controller.close()
    assert not log_in("ann").view.board.setup


async def test_connect_four_has_no_editor(start):
    ann = start("connect-four")
    ann.run("edit")
    assert "has no editor" in ann.told


@pytest.mark.parametrize("way_out", ["new human", "new record", "open old", "host", "a paste"])
async def test_whatever_would_take_the_place_of_a_changed_position_asks_first(editing, way_out):
    editing.run("edit", "save old", "edit", "Qd4")
    setup = editing.view.board.setup
    if way_out == "a paste":
        editing.controller.open_paste("1. d4 d5")
    else:
        editing.run(way_out)
    assert "drop its position" in editing.question
    editing.run("no")
    assert editing.view.board.setup == setup
    editing.run("yes")
    assert not editing.view.board.setup


async def test_an_unchanged_position_is_left_without_a_question(editing):
    editing.run("Qd4", "undo", "new human")
    assert not editing.question and not editing.view.board.setup


def test_a_game_from_the_command_line_asks_about_a_changed_position():
    talk("play chess --vs human --plain", "edit", "Qd4")
    said = talk("play chess --vs human --plain", "no", "copy")
    assert "drop its position" in said and "/3Q4/" in said


async def test_undo_brings_back_a_position_that_was_played_from_and_replaced(editing, log_in):
    editing.run("white", "Qd4")
    setup = editing.view.board.setup
    editing.run("play 1", "new human")
    await editing.controller.close()
    again = log_in("ann")
    again.run("edit")
    assert "Undo brings back" in again.told and again.view.board.setup != setup
    again.run("undo")
    assert again.view.board.setup == setup


async def test_undo_brings_back_a_position_that_a_rematch_took_the_place_of(friends):
    ann, ben = friends
    ann.type("e4", "resign", "yes", "rematch", "yes", "edit", "Qd4")
    setup = ann.view.board.setup
    ben.type("rematch", "yes")
    assert setup and not ann.view.board.setup
    ann.type("new human", "yes", "edit", "undo")
    assert ann.view.board.setup == setup


@pytest.fixture
async def passing(start):
    """In the editor, where White may take on d6 en passant."""
    ann = start("chess")
    ann.run("e4 f5 e5 d5", "edit")
    return ann


@pytest.mark.parametrize(
    ("lines", "square"),
    [
        ([], "d6"),
        (["-a2", "castling -", "white"], "d6"),
        (["-e1", "Ke1"], "d6"),
        (["-e5", "undo"], "d6"),
        (["-e5"], "-"),
        (["-d5"], "-"),
        (["nd6"], "-"),
        (["nd7"], "-"),
        (["turn"], "-"),
        (["clear", "Ke1 ke8 Pe5 pd5"], "-"),
        (["ep F6"], "f6"),
        (["en passant f6"], "f6"),
        (["ep -"], "-"),
        (["ep"], "f6"),
        (["ep", "ep"], "-"),
        (["4k3/8/8/8/Pp6/8/8/4K3 b - a3 0 1", "Rh1"], "a3"),
    ],
)
async def test_en_passant_can_be_typed_and_stays_while_it_is_possible(passing, lines, square):
    passing.run(*lines)
    assert copied(passing).split()[3] == square


@pytest.mark.parametrize("typed", ["ep a6", "ep d3", "ep x", "ep d6 f6"])
async def test_an_impossible_en_passant_square_is_refused(passing, typed):
    passing.run(typed)
    assert "d6 or f6" in passing.told and copied(passing).split()[3] == "d6"


async def test_en_passant_is_shown_and_can_be_played_after_a_restart(passing, log_in):
    passing.run("-a2")
    await passing.controller.close()
    again = log_in("ann")
    again.run("board")
    assert "En passant: d6" in again.prompt.text
    again.run("save passed", "exd6")
    assert line(again.game) == "exd6"


async def test_a_draft_without_an_en_passant_square_opens(log_in, tmp_path):
    draft = [[8, 8], f"K------R{'-' * 48}k-------", 0, "", ""]
    (tmp_path / "ann/.autosave").mkdir(parents=True)
    (tmp_path / "ann/.autosave/app.json").write_text(json.dumps({"draft-chess": draft}))
    assert copied(log_in("ann")) == "k7/8/8/8/8/8/8/K6R w - - 0 1"
