import subprocess

import chess
import chess.engine
import psutil
import pytest
from chess.engine import Limit, Mate

from engines.search.timing import time_limits
from tests.tui.pseudo_terminal import PARLOUR


@pytest.fixture
def engine():
    with chess.engine.SimpleEngine.popen_uci([*PARLOUR, "uci"], timeout=30) as engine:
        yield engine


def talk(*lines):
    script = "".join(f"{line}\n" for line in lines)
    done = subprocess.run([*PARLOUR, "uci"], input=script, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout.splitlines()


@pytest.mark.parametrize(
    "limit",
    [
        Limit(depth=4),
        Limit(nodes=1),
        Limit(time=0.01),
        Limit(white_clock=1, black_clock=1, white_inc=0.01, black_inc=0.01),
        Limit(white_clock=0.001, black_clock=0, remaining_moves=1),
    ],
    ids=str,
)
def test_it_plays_under_every_kind_of_limit(engine, limit):
    board = chess.Board()
    for _ in range(6):
        board.push(engine.play(board, limit).move)
    assert board.is_valid()
    assert len(board.move_stack) == 6


def test_it_gives_several_best_lines_in_order(engine):
    lines = engine.analyse(chess.Board(), Limit(depth=6), multipv=3)
    scores = [line["score"].relative for line in lines]
    assert len({line["pv"][0] for line in lines}) == 3
    assert scores == sorted(scores, reverse=True)
    assert {line["depth"] for line in lines} == {6}


def test_go_mate_ends_when_it_is_found(engine):
    found = engine.analyse(chess.Board("kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1"), Limit(mate=2))
    assert (found["score"].relative, found["pv"][0].uci()) == (Mate(2), "a1a6")


def test_it_searches_only_the_moves_that_it_is_given(engine):
    moves = [chess.Move.from_uci(move) for move in ("a2a3", "h2h4")]
    assert engine.play(chess.Board(), Limit(depth=5), root_moves=moves).move in moves


def test_castling_is_written_as_the_variant_wants(engine):
    for is_chess960, written in ((False, "e1g1"), (True, "e1h1")):
        board = chess.Board("4k3/8/8/8/8/8/8/4K2R w K - 0 1", chess960=is_chess960)
        assert engine.play(board, Limit(depth=2), root_moves=[board.parse_uci(written)]).move
        option = f"setoption name UCI_Chess960 value {is_chess960}"
        said = talk(option, f"position fen {board.fen()}", f"go depth 1 searchmoves {written}")
        assert said[-1].split()[1] == written


def test_it_ponders_and_goes_on_after_a_hit(engine):
    board = chess.Board()
    for _ in range(3):
        result = engine.play(board, Limit(depth=6), ponder=True)
        board.push(result.move)
        board.push(result.ponder)
    assert board.is_valid()


def test_an_infinite_search_answers_isready_and_waits_for_stop():
    said = talk("position startpos moves f2f3 e7e5 g2g4", "go infinite", "isready", "stop")
    assert "readyok" in said[:-1]
    assert said[-1].startswith("bestmove")


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        ("startpos moves e2e5", "e2e5 is illegal"),
        ("fen 8/8/8/8/8/8/8/8 w - - 0 1", "king"),
        ("startpos moves f2f3 e7e5 g2g4 d8h4", "mate 0"),
    ],
)
def test_with_no_position_to_move_in_it_says_why_and_gives_the_null_move(position, cause):
    said = talk(f"position {position}", "go depth 1")
    assert cause in said[0]
    assert said[-1] == "bestmove 0000"


def test_nonsense_is_skipped():
    said = talk("", "hello", "joho isready", "setoption name MultiPV value x", "go depth x", "quit")
    assert (said[0], said[-1]) == ("readyok", "bestmove 0000")


@pytest.mark.parametrize("remaining", [0.01, 0.5, 60, 7200])
@pytest.mark.parametrize(("increment", "moves_to_go"), [(0, 0), (30, 0), (0, 1), (0, 40)])
def test_no_move_is_allowed_all_the_time_on_the_clock(remaining, increment, moves_to_go):
    usual, most = time_limits(remaining, increment, moves_to_go)
    assert 0 < usual <= most < remaining


def test_an_illegal_move_among_the_searchmoves_is_skipped():
    assert talk("go searchmoves e2e5 a2a3 depth 2")[-1].split()[1] == "a2a3"


@pytest.mark.parametrize(
    "noisy",
    [
        "position joho startpos joho moves joho f2f3 e7e5 joho g2g4 joho",
        "position joho fen joho rnbqkbnr/pppp1ppp/8/4p3/8/5P2/PPPPP1PP/RNBQKBNR joho w KQkq - 0 2 "
        "joho moves g2g4",
    ],
)
def test_unknown_tokens_are_skipped_anywhere(noisy):
    option = "joho setoption joho name MultiPV joho value joho 2 joho"
    said = talk(option, noisy, "go joho depth joho 2 joho")
    assert said[-2].startswith("info depth 2 multipv 2")
    assert said[-1] == "bestmove d8h4"


@pytest.mark.parametrize(
    "position",
    ["fen joho", "joho", "startpos moves e2e9", "startpos moves e2i4", "startpos moves O-O"],
)
def test_a_faulty_position_is_not_skipped_as_unknown(position):
    assert talk(f"position {position}", "go depth 1")[-1] == "bestmove 0000"


@pytest.mark.parametrize("first", ["depth 60", "movetime 9999999", "infinite", "ponder"])
@pytest.mark.parametrize("last", ["stop", "quit"])
def test_it_keeps_answering_after_a_second_go(first, last):
    said = talk(f"go {first}", "go depth 60", "setoption name Hash value 1", "isready", last)
    assert "readyok" in said[:-1]
    assert sum(line.startswith("bestmove") for line in said) == 2


def test_the_searches_of_a_script_run_in_turn_and_to_their_limits():
    said = talk("go depth 8", "go depth x", "position startpos moves e2e4", "go depth 7")
    ends = [said[place - 1] for place, line in enumerate(said) if line.startswith("bestmove")]
    assert [line.split()[1:3] for line in ends[::2]] == [["depth", "8"], ["depth", "7"]]
    assert ends[1].startswith("info string")


def test_hash_sizes_the_table(engine):
    def megabytes_with(size):
        engine.configure({"Hash": size})
        engine.analyse(chess.Board(), Limit(depth=2))
        return psutil.Process(engine.transport.get_pid()).memory_info().vms / 2**20

    assert engine.options["Hash"].default == 64
    least = megabytes_with(1)
    assert megabytes_with(256) - least == pytest.approx(255, abs=8)
    assert megabytes_with(100) - least == pytest.approx(63, abs=8)


def test_the_default_hash_searches_as_if_none_were_given():
    def nodes(*options):
        return talk(*options, "go depth 13")[-2].split(" nps ")[0]

    assert nodes() == nodes("setoption name Hash value 64") != nodes("setoption name Hash value 1")
