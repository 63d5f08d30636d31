"""Othello's moves are counted singly wherever a player reads or types a number."""

import pytest

from tests.tui.control.play.test_starts_and_counts import OTHELLO_TO_A_PASS
from tui.control.view import sentences

OPENING = "f5 d6 c3 d3 c4"


def listed(login):
    return [f"{move.number} {move.label}".strip() for move in login.view.move_list.moves]


async def test_the_list_counts_single_moves_and_gives_a_pass_no_number(start):
    ann = start("othello")
    ann.run(f"{OTHELLO_TO_A_PASS} e3")
    numbers = [move.number for move in ann.view.move_list.moves]
    assert numbers == [*(f"{number}." for number in range(1, 9)), "", "9."]
    assert listed(ann)[-2:] == ["pass", "9. e3"]


async def test_a_set_position_is_numbered_from_its_discs(start):
    ann = start("othello")
    ann.run(OPENING)
    ann.run(f"new human {ann.game.board.text()}", "f4")
    assert listed(ann) == ["6. f4"]


async def test_other_games_count_pairs_of_moves(start):
    ann = start("chess")
    ann.run("e4 e5 Nf3")
    assert listed(ann) == ["1. e4", "1... e5", "2. Nf3"]


async def test_messages_and_titles_have_the_lists_numbers(start):
    ann = start("othello")
    ann.run(OPENING, "back", "mark !")
    assert ann.told == "Marked 4. d3!"
    assert ann.controller.narration().place.startswith("Now after 4. d3. 56 empty squares.")
    assert sentences.moves(ann.game).splitlines()[:2] == [
        "Played: 1. f5 2. d6 3. c3 4. d3",
        "From here the history has: 5. c4",
    ]
    ann.run("comment")
    assert ann.prompt.title == "Comment on 4. d3"


@pytest.mark.parametrize("number", ["4", "4.", "2..."])
async def test_replace_takes_the_lists_number(start, number):
    ann = start("othello")
    ann.run(OPENING, f"replace {number} f4")
    assert ann.told.startswith("Replaced 4. d3 with f4.")


@pytest.mark.parametrize(("where", "move"), [("3", "c4"), ("2...", "d3"), ("move 3", "c3")])
async def test_goto_counts_pairs_unless_it_is_told_to_count_moves(start, where, move):
    ann = start("othello")
    ann.run(OPENING, "first", f"goto {where}")
    assert ann.game.history.current.notation == move


async def test_goto_says_why_it_went_to_another_number_of_the_list(start):
    ann = start("othello")
    ann.run(OPENING, "first", "goto 3")
    assert ann.told == "That is pair 3. For move 3 of the list, type goto move 3."


async def test_moves_may_be_typed_with_the_lists_numbers(start):
    ann = start("othello")
    ann.run(OPENING, "6. f4 7. f6 8. f3")
    assert listed(ann)[-3:] == ["6. f4", "7. f6", "8. f3"]


async def test_a_line_as_it_is_told_can_be_typed_again(start):
    ann = start("othello")
    ann.run(f"{OTHELLO_TO_A_PASS} e3")
    ann.run(ann.game.legal_moves()[0])
    before, told = listed(ann), sentences.moves(ann.game).splitlines()[0].removeprefix("Played: ")
    ann.run("new human", told)
    assert listed(ann) == before
