"""Our endings against Ronald de Man's Syzygy tables."""

from itertools import combinations_with_replacement
from random import Random

import chess
import chess.syzygy
import pytest

from engines.chess.kernel import endings
from tests.chess_endings import before_en_passant, random_board

pytestmark = pytest.mark.reference

# Every choice of one or two men, but for a swap of the colours.
PAIRS = list(combinations_with_replacement("QRBNP", 2))
MATERIALS = [*"QRBNP", *(a + b for a, b in PAIRS), *(a + b.lower() for a, b in PAIRS)]
EACH = 2_800  # With the 4,000 at en passant, that makes 102,000 positions.


@pytest.fixture(scope="module")
def syzygy(data):
    with chess.syzygy.open_tablebase(data / "chess/syzygy") as tables:
        yield lambda board: tables.probe_wdl(chess.Board(board.text()))


def check(board, syzygy):
    """The shipped result is Syzygy's, and the distance to mate follows from those of the moves."""
    assert 2 * endings.result(board) == syzygy(board), board.text()
    found = endings.probe(board)
    assert 2 * found.result == syzygy(board), board.text()
    if found.result and found.moves:
        assert found.plies % 2 == (found.result > 0), board.text()
        assert endings.probe(board.after(found.moves[0])).plies == found.plies - 1, board.text()


@pytest.mark.parametrize("letters", MATERIALS)
def test_every_result_is_syzygys(syzygy, letters):
    random = Random(letters)
    for _ in range(EACH):
        check(random_board(random, letters), syzygy)


def test_every_result_before_and_at_en_passant_is_syzygys(syzygy):
    random = Random(0)
    pairs = [before_en_passant(random) for _ in range(2_000)]
    for board, move in sorted(pairs, key=lambda pair: pair[1].origin % 8):  # Each file solved once.
        check(board, syzygy)
        check(board.after(move), syzygy)
