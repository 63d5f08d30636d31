"""The starts of the drill of endings, against Ronald de Man's Syzygy tables."""

from random import Random

import chess
import chess.syzygy
import pytest

from engines.puzzles.endgames.course import COURSE, Goal
from engines.puzzles.endgames.starts import start_of

pytestmark = pytest.mark.reference

IN_THE_TABLES = [each for each in COURSE if len(each.layout.split()) <= 4]


@pytest.mark.parametrize("endgame", IN_THE_TABLES, ids=lambda each: each.slug)
def test_every_start_has_its_goal_for_its_result(data, endgame):
    boards = [chess.Board(start_of(endgame, Random(seed)).text()) for seed in range(100)]
    with chess.syzygy.open_tablebase(data / "chess/syzygy") as tables:
        assert {*map(tables.probe_wdl, boards)} == {2 if endgame.goal is Goal.WIN else 0}
