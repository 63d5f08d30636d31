"""PARLOUR_KERNEL_PERFT_DEPTH sets how deep the perft suites go."""

import csv
import os
from random import Random

import pytest

from engines import new_game
from engines.chess.kernel.engine import KernelEngine, core, read_margins, read_weights, set_up
from engines.search.engine import SearchRequest
from tests.games import play
from tests.reference.suites import SHARES, SUITES, chess_suite

pytestmark = pytest.mark.reference

DEPTH = int(os.environ.get("PARLOUR_KERNEL_PERFT_DEPTH", "4"))


@pytest.mark.parametrize("share", range(SHARES))
@pytest.mark.parametrize("name", SUITES)
def test_perft(data, name, share):
    search = core.Search(read_weights(), read_margins(), 1)
    for fen, counts in chess_suite(data / "chess/perft" / name)[share::SHARES]:
        set_up(search, new_game("chess", position=fen).board)
        depth, leaves = max((count for count in counts if count[0] <= DEPTH), default=counts[0])
        assert search.perft(depth) == leaves, fen


@pytest.mark.parametrize("length", [1, 2, 3])
def test_every_short_mate_among_the_lichess_puzzles_is_found(data, length):
    with (data / "chess/tactics/lichess-puzzles-1000.csv").open() as file:
        puzzles = [row for row in csv.DictReader(file) if f"mateIn{length}" in row["Themes"]]
    assert puzzles
    for puzzle in puzzles:
        game = new_game("chess", position=puzzle["FEN"])
        game.attempt(puzzle["Moves"].split()[0])
        engine = KernelEngine(game.board.size)
        result = engine.think(SearchRequest(game, engine.levels[8], Random(0)))
        assert result.mate == length, puzzle["PuzzleId"]
        assert len(result.line) == 2 * length - 2
        assert play(game, " ".join((result.move, *result.line))).outcome.reason == "checkmate"
