import chess
import chess.pgn
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from engines import Phase, SetupError, Side, StorageError, load, new_game, save
from engines.core.clock import Clock, TimeControl, format_clock
from engines.search.timing import thinking_time
from tests.games import OTHELLO_TO_A_PASS, read, state


def timed(time, name="chess", control="5+3", **setup):
    game = new_game(name, **setup)
    game.clock = Clock(TimeControl.parse(control))
    game.clock.now = time.now
    return game


def think(game, time, seconds, move=None):
    game.clock.start(game.history.current)
    time.advance(seconds)
    return move and game.attempt(move)


def times(game):
    return [game.time_left(side) for side in Side]


@pytest.mark.parametrize(
    ("text", "seconds", "again"),
    [
        ("5+3", (300, 3), "5+3"),
        (" 10 ", (600, 0), "10+0"),
        ("0.25 + 0.5", (15, 0.5), "0.25+0.5"),
        ("3|2", (180, 2), "3+2"),
        ("0.3333+0", (20, 0), "0.3333+0"),
    ],
)
def test_a_control_is_minutes_plus_seconds(text, seconds, again):
    assert (TimeControl.parse(text), str(TimeControl.parse(text))) == (seconds, again)


@pytest.mark.parametrize(
    "text", ["", "five", "5+", "-5+3", "0+3", "5+3+1", "inf", "7000", "5+4000"]
)
def test_a_control_that_makes_no_sense_is_refused(text):
    with pytest.raises(SetupError, match="clock"):
        TimeControl.parse(text)


@pytest.mark.parametrize(
    ("seconds", "dial"), [(0, "0:00"), (0.01, "0:01"), (59.5, "1:00"), (3723, "1:02:03")]
)
def test_a_dial_shows_zero_only_when_the_time_is_over(seconds, dial):
    assert format_clock(seconds) == dial


def test_a_timed_game_waits_for_its_first_move(time):
    game = timed(time)
    assert game.phase is Phase.WAITING
    game.attempt("e4")
    assert game.phase is Phase.IN_PROGRESS


def test_a_move_costs_its_time_and_earns_the_increment(time):
    game = timed(time)
    game.attempt("e4")
    think(game, time, 20.5, "e5")
    think(game, time, 7)
    assert times(game) == [296, 282.5]


def test_a_forced_pass_earns_no_increment(time):
    game = timed(time, "othello")
    for move in OTHELLO_TO_A_PASS.split():
        think(game, time, 1, move)
    assert game.history.current.is_pass
    assert times(game) == [308, 308]


def test_undo_restores_both_clocks(time):
    game = timed(time)
    for move in ("e4", "e5", "Nf3"):
        think(game, time, 10, move)
    game.undo()
    game.undo()
    assert times(game) == [293, 300]


@pytest.mark.parametrize("name", ["connect-four", "chess", "othello"])
def test_a_side_whose_time_is_over_loses(time, name):
    game = timed(time, name)
    think(game, time, 299.99)
    assert not game.check_clock()
    time.advance(0.02)
    assert game.check_clock()
    assert (game.result, game.outcome.reason, times(game)) == ("0-1", "time", [0, 300])


@pytest.mark.parametrize(
    ("position", "result"),
    [
        ("k7/8/8/8/8/8/1Q6/K7 w - - 0 1", "1/2-1/2"),
        ("kn6/8/8/8/8/8/1Q6/K7 w - - 0 1", "1/2-1/2"),
        ("kn6/8/8/8/8/8/1P6/K7 w - - 0 1", "0-1"),
        ("kb6/8/8/8/8/8/1R6/K7 w - - 0 1", "1/2-1/2"),
        ("k7/p7/8/8/8/8/8/K7 w - - 0 1", "0-1"),
    ],
)
def test_in_chess_it_is_a_draw_if_the_other_side_cannot_mate(time, position, result):
    game = timed(time, position=position)
    think(game, time, 301)
    assert game.check_clock()
    assert game.result == result


@given(st.dictionaries(st.integers(16, 47), st.sampled_from("NBBBRQPnbbbrqp"), max_size=4))
def test_who_can_mate_is_as_python_chess_has_it(men):
    theirs = chess.Board("k7/8/8/8/8/8/8/7K w - - 0 1")
    for square, symbol in men.items():
        theirs.set_piece_at(square, chess.Piece.from_symbol(symbol))
    assume(not theirs.was_into_check())
    game = new_game("chess", position=theirs.fen())
    unable = [theirs.has_insufficient_material(colour) for colour in (chess.WHITE, chess.BLACK)]
    assert [not game.can_win(side) for side in Side] == unable


@pytest.mark.parametrize("suffix", [".json", ".pgn"])
@pytest.mark.parametrize(("name", "moves"), [("chess", "e4 e5"), ("connect-four", "4 4")])
def test_a_save_keeps_the_clocks_and_the_turn_so_far(time, tmp_path, suffix, name, moves):
    game = timed(time, name)
    for move in moves.split():
        think(game, time, 12.25, move)
    think(game, time, 30)
    save(game, tmp_path / f"game{suffix}")
    again = load(tmp_path / f"game{suffix}")
    assert times(again) == [260.75, 290.75]
    assert state(again) == state(game)


def test_python_chess_reads_our_clocks(time, tmp_path):
    game = timed(time, control="90+30")
    think(game, time, 0.5, "e4")
    save(game, tmp_path / "game.pgn")
    with (tmp_path / "game.pgn").open() as file:
        theirs = chess.pgn.read_game(file)
    assert (theirs.headers["TimeControl"], theirs.next().clock()) == ("5400+30", 5429.5)


@pytest.mark.parametrize("control", ["40/7200:3600", "-", "?", "*180", "0+1"])
def test_another_kind_of_time_control_is_kept_as_a_tag(control):
    game = read(f'[TimeControl "{control}"]\n\n1. e4 *')
    assert (game.clock, game.tags["TimeControl"]) == (None, control)


@pytest.mark.parametrize(
    "clock", ['"5+3"', "{}", '{"base": NaN}', '{"base": "60"}', '{"base": 60, "spent": -1}']
)
def test_a_bad_clock_in_json_is_named(clock):
    players = '"players": [{"name": "a"}, {"name": "b"}], "moves": []'
    text = f'{{"format": "parlour", "version": 1, "game": "chess", "size": "8x8", {players}'
    with pytest.raises(StorageError, match=r"clock|seconds"):
        read(f'{text}, "clock": {clock}}}')


def test_a_rematch_has_the_same_clock_wound_up_again(time):
    game = timed(time)
    think(game, time, 50, "e4")
    assert times(game.rematch()) == [300, 300]


def test_the_computer_never_plans_to_use_up_its_time(time):
    game = timed(time, "othello", "0.5+0")
    while not game.outcome:
        think(game, time, thinking_time(game) + 0.05, game.legal_moves()[0])
    assert min(times(game)) > 5
