import pytest

from engines.catalog import GAMES
from engines.search.budget import DECIDED
from engines.search.engine import SearchResult
from tests.tui.screen.boards.painting import NO_COLOUR, TERMINALS, presented, rows, segments
from tui.control.coach.move_values import move_values
from tui.control.view.state import BoardState, MoveValue, Standing

VALUES = (
    MoveValue("W4", Standing.WIN, is_best=True),
    MoveValue("W2", Standing.WIN, is_best=False),
    MoveValue("D", Standing.DRAW, is_best=False),
    MoveValue("L12", Standing.LOSS, is_best=False),
)
both_games = pytest.mark.parametrize("name", ["connect-four", "othello"])


def analysed(name, values=VALUES):
    game = GAMES[name].new_game()
    return BoardState.of(game)._replace(values=dict(zip(game.legal_moves(), values, strict=False)))


def style_of(text, presenter):
    return next(each.style for each in segments(presenter) if text in each.text)


def test_a_value_says_what_is_proved_and_equal_moves_are_all_best():
    results = [
        SearchResult("a", 4, is_exact=True),
        SearchResult("b", 4, is_exact=True),
        SearchResult("c", 4),
        SearchResult("d", 0, is_exact=True),
        SearchResult("e", 0),
        SearchResult("f", -DECIDED),
    ]
    values = move_values(GAMES["othello"].new_game(), results).values()
    standings = "win win unproved draw unproved loss"
    assert " ".join(each.standing for each in values) == standings
    assert [each.is_best for each in values] == [True, True, False, False, False, False]


@both_games
@pytest.mark.parametrize("terminal", TERMINALS[:-1])
def test_wins_draws_and_losses_each_have_their_colour(name, terminal):
    presenter = presented(analysed(name), terminal)
    shown = [style_of(text, presenter).bgcolor.number for text in ("W2", "D", "L12")]
    assert shown == list(presenter.theme.palette.standings[:3])


@both_games
@pytest.mark.parametrize("terminal", TERMINALS)
@pytest.mark.parametrize("scale", [1, 2, 3])
def test_only_the_best_move_is_starred_and_no_row_grows(name, terminal, scale):
    drawn = rows(presented(analysed(name), terminal), scale)
    assert [f"{each.text}*" in "".join(drawn) for each in VALUES] == [True, False, False, False]
    bare = rows(presented(analysed(name, ()), terminal), scale)
    assert list(map(len, drawn)) == list(map(len, bare))


@both_games
def test_without_colour_the_best_move_is_reversed_even_with_no_room_for_a_star(name):
    values = [MoveValue("+12", Standing.UNPROVED, True), MoveValue("+11", Standing.UNPROVED, False)]
    presenter = presented(analysed(name, values), NO_COLOUR)
    assert style_of("+12", presenter).reverse and not style_of("+11", presenter).reverse
