"""Texts that are easy to read wrongly: each gives the game that was meant, or a refusal."""

import pytest

from engines import StorageError
from tests.games import line, read, read_all

RUY = "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6"
RUY_LINE = "e4 e5 Nf3 Nc6 Bb5 a6"
TAG = '[Event "x"]\n\n'
PAWNS = "4k3/pppp4/8/8/8/8/PPPP4/4K3"


def lines(text):
    return [line(game) for game in read_all(text)]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1. e4 e5    3. d3 d6\n2. Nf3 Nc6   4. Be2 Be7", "'3.' stands where '2.' is due"),
        ("1. e4 e5 2. Nf3 3. d5", "'3.' stands where '2...' is due"),
        ("1. e4 e5 2. Nf3 Nc6 4. d3 d6", "missing or out of order"),
        ("1. e4 e5 3. Nf3 Nc6", "missing or out of order"),
        ("1. e4 e5 2... d4", "missing or out of order"),
        (TAG + "1. e4 e5\n\n1. d4 d5", "line 5, game 1: '1.' stands"),
    ],
)
def test_numbers_show_up_moves_that_are_lost_or_out_of_order(text, cause):
    with pytest.raises(StorageError, match=cause):
        read_all(text)


@pytest.mark.parametrize(
    ("text", "games"),
    [
        ("1. e4 e5 22. Nf3 Nc6 3. Bb5 a6", [RUY_LINE]),
        ("1. e4 2. e5 3. Nf3", ["e4 e5 Nf3"]),
        ("1 e4 1… e5 2: Nf3 2 ... Nc6", ["e4 e5 Nf3 Nc6"]),
        (TAG + "1. e4 e5 2. Nf3 (1. d4 d5 7. c4) 2... Nc6 *", ["e4 e5 Nf3 Nc6"]),
        (f'[FEN "{PAWNS} b - - 0 40"]\n1... d5 2. d4 c6 3. c3 *', ["d5 d4 c6 c3"]),
        (f'[FEN "{PAWNS} b - - 0 40"]\n1. d5 d4 2. c6 c3 *', ["d5 d4 c6 c3"]),
        ("1. Кf3 Кf6\n1. Кc3 Кc6", ["Nf3 Nf6", "Nc3 Nc6"]),
    ],
)
def test_harmless_numbering_is_let_pass(text, games):
    assert lines(text) == games


def test_a_partial_game_ends_before_the_wrong_number():
    with pytest.raises(StorageError) as caught:
        read("1. e4 e5 3. d3 d6 4. Be2 Be7")
    assert line(caught.value.partial) == "e4 e5"
