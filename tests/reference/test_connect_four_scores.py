import pytest

from engines.connect_four.board import STANDARD_SIZE, ConnectFourBoard
from engines.connect_four.kernel.engine import KernelEngine
from engines.core.board import Size
from engines.search.budget import Budget

pytestmark = pytest.mark.reference


def assert_all_exact(path, size, first_column):
    engine, lines = KernelEngine(size), path.read_text().splitlines()
    assert len(lines) == 1000
    for columns, score in map(str.split, lines):
        played = "".join(str(int(column) + 1 - first_column) for column in columns)
        assert engine.solve(ConnectFourBoard.set_up(size, played), Budget())[0] == int(score), (
            played
        )


@pytest.mark.parametrize("name", ["L3_R1", "L2_R1", "L2_R2", "L1_R1", "L1_R2", "L1_R3"])
def test_the_pons_scores_are_exact(data, name):
    assert_all_exact(data / "connect-four" / "pons-7x6" / f"Test_{name}", STANDARD_SIZE, 1)


@pytest.mark.parametrize("name", ["endgame_L1", "midgame_L1", "midgame_L2"])
def test_the_9x5_scores_are_exact(data, name):
    assert_all_exact(data / "connect-four" / "steininger-9x5" / f"{name}.txt", Size(9, 5), 0)
