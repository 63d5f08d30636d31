"""Entering and mending a record: marks, details, results, several moves at once, and replace."""

from datetime import date

import pytest

from engines import load
from tests.games import FOOLS_MATE, OTHELLO_TO_A_PASS, line, state, tree

RUY_LOPEZ = "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7"


@pytest.fixture
def record(start):
    def record(name, *lines):
        ann = start(name)
        ann.run("new record", *lines)
        return ann

    return record


def everything(game):
    return state(game), dict(game.tags)


async def test_a_move_extends_an_unfinished_main_line_and_any_other_is_a_variation(record):
    ann = record("chess", "e4", "e5", "back", "c5", "goto 0", "last", "Nf3", "result 1-0")
    ann.run("back", "Nc6")
    assert (line(ann.game), ann.game.result, ann.game.history.moves) == ("e4 e5 Nf3", "1-0", 5)


@pytest.mark.parametrize(
    ("name", "typed", "moves"),
    [
        ("chess", ["e4 e5", "2. Nf3 Nc6 3.Bb5", "3... a6"], "e4 e5 Nf3 Nc6 Bb5 a6"),
        ("chess", ["1. e4, e5, 2. Sf3 Sc6"], "e4 e5 Nf3 Nc6"),
        ("othello", ["f5d6c3", "D3 C4"], "f5 d6 c3 d3 c4"),
        ("othello", [f"{OTHELLO_TO_A_PASS} e3"], f"{OTHELLO_TO_A_PASS} pass e3"),
        ("connect-four", ["4453", "1 2"], "4 4 5 3 1 2"),
    ],
)
@pytest.mark.parametrize("is_pasted", [False, True])
async def test_several_moves_go_on_from_the_position_in_view(record, name, typed, moves, is_pasted):
    ann = record(name)
    game = ann.game
    for each in typed:
        (ann.controller.open_paste if is_pasted else ann.run)(each)
    assert ann.game is game and line(game) == moves


@pytest.mark.parametrize(
    ("name", "before", "typed", "told"),
    [
        ("chess", RUY_LOPEZ, "Re1 b5 Qh8", "7. Qh8 is illegal"),
        ("chess", RUY_LOPEZ, "6. Re1 b5 7. Bb9", "At move 7, 'Bb9' is not a move"),
        ("chess", RUY_LOPEZ, "9. Re1 b5", "'9.' stands where '6.' is due"),
        ("chess", RUY_LOPEZ, "Re1 -- d4", "6... -- skips a turn"),
        ("othello", "f5d6c3d3", "c4f4a1", "7. a1 is illegal"),
        ("connect-four", "4444", "4441", "4. 4 is illegal (column 4 is full)"),
    ],
)
@pytest.mark.parametrize("is_pasted", [False, True])
async def test_if_one_move_is_bad_none_is_played(record, name, before, typed, told, is_pasted):
    ann = record(name, before)
    was = everything(ann.game)
    if is_pasted and name == "connect-four":
        typed = "3. 4 4 4. 4 1"  # Without numbers, it is a whole game too.
    (ann.controller.open_paste if is_pasted else ann.run)(typed)
    assert told in ann.told and everything(ann.game) == was


async def test_a_word_is_not_taken_for_columns_or_for_a_comment(record):
    ann = record("connect-four", "bad", "4 4 oops")
    assert line(ann.game) == ""


async def test_typed_moves_bring_their_notes_variations_and_result(record):
    ann = record("chess", "1. e4! {Best.} e5 (1... c5!? 2. Nf3) 2. Nf3 1-0")
    e4, e5, _ = ann.game.history.main_line()
    assert (e4.annotations.nags, e4.annotations.comment, ann.game.result) == ((1,), "Best.", "1-0")
    assert [(each.notation, each.annotations.nags) for each in e5.siblings[1:]] == [("c5", (5,))]


async def test_the_computer_is_given_one_move_at_a_time(start):
    ann = start("chess", 1)
    ann.run("e4 e5")
    assert "One move at a time" in ann.told and line(ann.game) == ""
    ann.run("1. e4!")
    assert ann.game.history.main_line()[0].annotations.mark == 1


@pytest.mark.parametrize(
    ("name", "before", "whole"),
    [
        ("chess", "e4 e5", "1. d4 d5 2. c4"),
        ("chess", "e4 e5", '[White "Ann"]\n\n1. Nf3 Nc6 *'),
        ("connect-four", "77", "1212121"),
    ],
)
async def test_a_pasted_whole_game_opens_as_one(record, name, before, whole):
    ann = record(name, before)
    game = ann.game
    ann.controller.open_paste(whole)
    assert ann.game is not game and "Opened the paste" in ann.told


@pytest.mark.parametrize(
    ("name", "move"), [("chess", "e4"), ("othello", "f5"), ("connect-four", "4")]
)
async def test_a_mark_is_typed_with_its_move_changed_and_cleared(record, name, move):
    ann = record(name, f"{move}!?")
    marks = []
    for each in ("mark !!!", "mark ??", "mark"):
        ann.run(each)
        marks.append(ann.game.history.current.annotations.nags)
    assert marks == [(5,), (4,), ()]


async def test_replace_keeps_the_later_moves_with_their_notes_and_the_result(record):
    ann = record("chess", "e4 e5 Nf3 Nc6 Bc4 a6! {Why?} (3... Nf6) d3 0-1", "goto 3", "replace Be2")
    history = ann.game.history
    assert (line(ann.game), ann.game.result) == ("e4 e5 Nf3 Nc6 Be2 a6 d3", "0-1")
    assert [each.notation for each in history.current.siblings] == ["Be2", "Bc4"]
    for move in history.current.siblings:
        a6, nf6 = move.children
        assert (a6.annotations.comment, a6.annotations.mark, nf6.notation) == ("Why?", 1, "Nf6")


async def test_replace_names_the_moves_that_no_longer_fit(record):
    ann = record("chess", f"{RUY_LOPEZ} 1-0", "goto 3", "replace Bc4")
    assert (line(ann.game), ann.game.result) == ("e4 e5 Nf3 Nc6 Bc4 a6", "*")
    assert "no longer fit" in ann.told and "4. Ba4 Nf6 5. O-O Be7." in ann.told


async def test_a_variation_never_takes_the_place_of_a_move_that_no_longer_fits(record):
    ann = record("chess", "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 (d3)", "goto 3", "replace Bc4")
    assert line(ann.game) == "e4 e5 Nf3 Nc6 Bc4 a6"


async def test_a_pawns_capture_is_not_carried_over_as_a_bishops(record):
    ann = record("chess", "d3 e5 Bd2 Bb4 a3 Bc3 bxc3", "goto 3", "replace b3")
    assert line(ann.game) == "d3 e5 Bd2 Bb4 b3 Bc3"


async def test_undo_takes_back_each_replacement_in_turn(record):
    ann = record("chess", RUY_LOPEZ, "goto 3")
    before = state(ann.game)
    ann.run("replace Bc4", "replace Bb5")
    assert [each.notation for each in ann.game.history.current.siblings] == ["Bb5", "Bc4", "Bb5"]
    ann.run("undo", "undo")
    assert state(ann.game) == before


async def test_a_variation_that_the_replacement_repeats_is_not_doubled(record):
    ann = record("chess", "e4 e6", "undo", "e5", "variation", "replace e5")
    assert [each.notation for each in ann.game.history.current.siblings] == ["e5", "e6"]


async def test_undo_takes_back_a_comment_before_the_replacement_that_it_is_on(record):
    ann = record("chess", "e4", "replace d4", "comment Better.", "undo")
    assert (line(ann.game), ann.game.history.end.annotations.comment) == ("d4", "")
    ann.run("undo", "redo", "redo")
    assert (line(ann.game), ann.game.history.end.annotations.comment) == ("d4", "Better.")


async def test_details_are_set_in_standard_form_and_autosaved(record):
    ann = record(
        "chess", "tag white Ann B.", 'tag EVENT "Club night"', "tag Date 9.3.2024", "tag Board 2"
    )
    ann.run("tag Site Home", "tag site", "e4", "result ½-½")
    saved = load(ann.saves / ".autosave" / "chess.jsonl")
    assert saved.tags == {"Event": "Club night", "Date": "2024.03.09", "Board": "2"}
    assert (saved.players[0].name, saved.result) == ("Ann B.", "1/2-1/2")
    assert ann.view.facts[-1] == "Club night, 2024-03-09"


async def test_the_form_changes_nothing_unless_every_field_will_do(record):
    ann = record("othello", "f5", "details")
    ann.prompt.values |= {"Black": "Ann", "WhiteElo": "high", "Date": "today", "Result": "0-1"}
    ann.controller.perform(lambda: ann.prompt.submit()())
    assert "not a rating" in ann.told and ann.game.players[0].name == "?"
    ann.prompt.values["WhiteElo"] = "2100"
    ann.controller.perform(ann.prompt.submit())
    assert (ann.view.players[0].name, ann.view.players[1].rating) == ("Ann", "2100")
    assert (ann.game.tags["Date"], ann.game.result) == (f"{date.today():%Y.%m.%d}", "0-1")


async def test_an_othello_result_may_be_a_score_and_is_taken_away_by_a_star(record):
    ann = record("othello", "f5", "result 1-0", "result 34-30")
    assert load(ann.saves / ".autosave" / "othello.jsonl").recorded_result == "34-30"
    ann.run("result *", "d6")
    assert (line(ann.game), ann.game.result) == ("f5 d6", "*")


@pytest.mark.parametrize(
    ("before", "typed", "told"),
    [
        ([], "mark !", "Go to a move"),
        ([], "replace e4", "Go to a move"),
        (["e4"], "replace e4", "already"),
        (["e4"], "replace e5", "In place of 1. e4"),
        ([], "tag Date 05/01/2020", "not a clear date"),
        ([], "tag Date 2023-02-29", "no such day"),
        ([], "tag fen 8/8", "start position"),
        ([], "tag ParlourPlayers 8 8", "own tags"),
        ([], "tag [x] y", "not a name"),
        ([], f"tag Event {'x' * 256}", "255"),
        ([], "result 2-0", "A result is"),
        ([], "result white", "A result is"),
        ([FOOLS_MATE], "result 1-0", "The board shows"),
        ([FOOLS_MATE], "result *", "The board shows"),
        (["e4 1-0", "back", "e5"], "result *", "would become the game"),
        ([], "new record level 3", "no clock or opponent"),
        ([], "games next", "Open a file"),
        (["e4"], "goto move 2", "no move 2"),
    ],
)
async def test_bad_input_is_told_and_changes_nothing(record, before, typed, told):
    ann = record("chess", *before)
    was = everything(ann.game)
    ann.run(typed)
    assert told in ann.view.status.refusal.text and everything(ann.game) == was


async def test_a_record_with_only_its_details_is_kept_when_it_is_replaced(record):
    ann = record("chess", "tag White Ann", "new")
    ann.run("new human")
    (kept,) = (ann.saves / "kept").iterdir()
    assert load(kept).players[0].name == "Ann"


async def test_an_export_leaves_the_game_and_its_own_file_alone(record):
    ann = record("othello", "f5d6 0-1", "save mine")
    before = tree(ann.game)
    ann.run("export theirs", "save")
    assert line(load(ann.saves / "theirs.pgn")) == "f5 d6" and tree(ann.game) == before
    assert ann.prompt.text == "mine.json"


async def test_replace_goes_to_the_move_whose_number_it_is_given(record):
    ann = record("chess", RUY_LOPEZ, "replace 4…d6!")
    assert line(ann.game) == "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 d6 O-O Be7"


async def test_a_variation_and_a_result_that_stands_in_the_way_are_pointed_out(record):
    ann = record("chess", "e4 e5", "undo", "1…c5")
    assert "This is a variation" in ann.told
    ann.run("first", "last", "result 1-0", "Nf3")
    assert "To add moves, type result *" in ann.told


async def test_a_bad_othello_move_is_also_counted_singly(record):
    assert "8. a1 is illegal" in record("othello", "f5d6c3d3c4", "f4 f6 a1").told


async def test_moves_after_an_early_result_are_exported(record):
    ann = record("chess", "result 1-0", "undo", "e4 e5", "export it")
    assert (ann.saves / "it.pgn").read_text().split()[-4:] == ["1.", "e4", "e5", "1-0"]


async def test_a_records_details_are_kept_when_it_is_played_on_before_its_first_move(record):
    ann = record("chess", "tag White Ann", "play 1")
    (kept,) = (ann.saves / "kept").iterdir()
    assert load(kept).players[0].name == "Ann"
