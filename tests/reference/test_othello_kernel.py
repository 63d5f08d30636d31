from random import Random

import pytest

from engines.othello import OTHELLO
from engines.othello.board import STANDARD_SIZE, OthelloBoard
from engines.othello.kernel.engine import KernelEngine, packed
from engines.search.engine import SearchRequest
from engines.search.levels import Level
from tests.kernels import cores
from tests.reference.suites import table

pytestmark = pytest.mark.reference


@pytest.mark.parametrize("core", cores("othello"))
def test_perft_to_depth_eleven(data, core):
    counts = [row[1] for row in table(data / "othello/perft.tsv")[:11]]
    assert [core.perft(*packed(OthelloBoard.start()), depth) for depth in range(1, 12)] == counts


@pytest.mark.parametrize("number", range(1, 45))
def test_the_ffo_problems_are_solved_exactly(data, number):
    files = (data / f"othello/ffo/fforum-{span}.obf" for span in ("1-19", "20-39", "40-59"))
    problems = [line for file in files for line in file.read_text().splitlines() if line.strip()]
    position, *answers = map(str.strip, problems[number - 1].split(";"))
    request = SearchRequest(OTHELLO.new_game(position=position), Level(), Random(0))
    result = KernelEngine(STANDARD_SIZE).think(request)
    assert result.is_exact
    assert result.score == int(answers[0].partition(":")[2])
    assert f"{result.move.upper()}:{result.score:+}" in answers
