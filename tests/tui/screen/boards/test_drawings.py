import pytest

from engines import load
from tests.tui.screen.boards.painting import NO_COLOUR, presented, rows, tiles
from tui.control.view.state import BoardState
from tui.screen.palettes import Tints


@pytest.fixture
def study(tmp_path):
    def study(text, **changes):
        (path := tmp_path / "study.pgn").write_text(text)
        game = load(path)
        game.history.go_to(game.history.end)
        return BoardState.of(game)._replace(**changes)

    return study


def test_squares_and_both_ends_of_an_arrow_take_the_studys_colours(study):
    shown = tiles(presented(study("1. e4 { [%csl Re4,Yd5] [%cal Gg8f6,Bb1c3] } *")))
    expected = {"red": "e4", "yellow": "d5", "green": "g8 f6", "blue": "b1 c3", "last_move": "e2"}
    for tint, squares in expected.items():
        tinted = {name for name, tile in shown.items() if tile.bg == getattr(Tints(), tint)}
        assert tinted == set(squares.split())


def test_without_colour_they_are_written_around_the_pieces(study):
    drawn = "".join(rows(presented(study("1. e4 { [%cal Gg8f6] } *"), NO_COLOUR)))
    assert "#n#" in drawn and drawn.count("#") == 4


def test_a_check_shows_through_a_drawing(study):
    assert tiles(presented(study("1. e4 f5 2. Qh5+ { [%cal Gh5e8] } *")))["e8"].bg == Tints().check


def test_a_legal_move_keeps_its_dot_on_a_drawing(study):
    presenter = presented(study("1. a3 a6 { [%csl Ge4] } *", shows_cursor=True))
    presenter.select()
    assert (tiles(presenter)["e4"].bg, tiles(presenter)["e4"].signs) == (Tints().green, " • ")
