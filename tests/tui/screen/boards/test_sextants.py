import unicodedata

import pytest

from engines.catalog import GAMES
from engines.core.board import Square
from tests.tui.screen.boards.painting import presented, rows, tiles
from tui.control.view.state import BoardState
from tui.screen.boards.sprites import sprite
from tui.terminal.capabilities import Capabilities

START = BoardState.of(GAMES["chess"].new_game())._replace(shows_cursor=True)


def terminal(name, **variables):
    return Capabilities.of({"TERM": name, "LANG": "C.UTF-8", **variables})


def has_sextants(presenter, scale=2):
    return any("SEXTANT" in unicodedata.name(each) for each in "".join(rows(presenter, scale)))


@pytest.mark.parametrize(
    "name", ["xterm-kitty", "foot", "foot-direct", "xterm-ghostty", "wezterm", "vte-256color"]
)
def test_auto_takes_sextants_where_the_terminal_draws_them(name):
    assert has_sextants(presented(START, terminal(name)))
    assert not has_sextants(presented(START, terminal(name), pieces="symbols"))


@pytest.mark.parametrize("name", ["xterm-256color", "tmux-256color", "screen", "putty"])
def test_other_terminals_get_them_only_by_choice(name):
    assert not has_sextants(presented(START, terminal(name)))
    assert has_sextants(presented(START, terminal(name), pieces="sextants"))


@pytest.mark.parametrize("lack", [{"NO_COLOR": "1"}, {"LANG": "C"}])
def test_without_colour_or_unicode_the_pieces_are_letters(lack):
    assert "K" in "".join(rows(presented(START, terminal("foot", **lack), pieces="sextants")))


@pytest.mark.parametrize("scale", [1, 3, 4])
def test_other_sizes_of_board_are_as_in_any_terminal(scale):
    assert rows(presented(START, terminal("foot")), scale) == rows(presented(START), scale)


def test_each_dot_is_where_unicode_names_it():
    names = [
        [unicodedata.name(block.character).removeprefix("BLOCK SEXTANT-") for block in row]
        for row in sprite("K", 2, has_sextants=True)
    ]
    assert names == [
        ["SPACE", "34", "FULL BLOCK", "34", "SPACE"],
        ["2", "FULL BLOCK", "FULL BLOCK", "FULL BLOCK", "1"],
    ]


def test_the_pieces_differ_even_between_the_cursors_corners():
    middles = {
        tuple(tuple(row[1:-1]) for row in sprite(shape, 2, has_sextants=True)) for shape in "PNBRQK"
    }
    assert len(middles) == 6


def test_the_cursor_the_piece_in_hand_and_its_moves_show():
    presenter = presented(START, terminal("foot"), punctuation=True)
    presenter.cursor = Square(6, 0)
    presenter.select()
    presenter.move_cursor(-1, 0)
    drawn = "".join(rows(presenter))
    assert [drawn.count(sign) for sign in "┏┛<>▂"] == [1, 1, 1, 1, 2]
    assert tiles(presenter)["g1"].bg == presenter.theme.palette.tints.held
