"""Published counts. PARLOUR_PERFT_LEAVES sets how deep the chess suites go."""

import os

import pytest

from engines.catalog import GAMES
from engines.core.perft import perft
from tests.reference.suites import SHARES, SUITES, chess_suite, table

pytestmark = pytest.mark.reference

MAX_LEAVES = int(os.environ.get("PARLOUR_PERFT_LEAVES", "150000"))


@pytest.mark.parametrize("share", range(SHARES))
@pytest.mark.parametrize("name", SUITES)
def test_chess_perft(data, name, share):
    suite = chess_suite(data / "chess/perft" / name)
    assert len(suite) == SUITES[name]
    for fen, counts in suite[share::SHARES]:
        depth, leaves = max(
            (count for count in counts if count[1] <= MAX_LEAVES), default=counts[0]
        )
        assert perft(GAMES["chess"].start_board(position=fen), depth) == leaves, fen


@pytest.mark.parametrize("depth", range(1, 10))
def test_othello_perft(data, depth):
    leaves = {row[0]: row[1] for row in table(data / "othello/perft.tsv")}
    assert (
        perft(GAMES["othello"].start_board(), depth, ended_lines_are_leaves=True) == leaves[depth]
    )


def test_connect_four_distinct_positions(data):
    boards, counts = {GAMES["connect-four"].start_board()}, [(0, 1)]
    for ply in range(1, 9):
        boards = {board.after(move) for board in boards for move in board.legal_moves()}
        counts.append((ply, len(boards)))
    assert counts == table(data / "connect-four/positions-per-ply-7x6.tsv")[:9]


def test_connect_four_has_the_published_number_of_positions_on_4x4(data):
    game_type = GAMES["connect-four"]
    boards, total = {game_type.start_board(game_type.rules.sizes[0])}, 0
    while boards:
        total += len(boards)
        boards = {board.after(move) for board in boards for move in board.legal_moves()}
    assert (4, 4, total) in table(data / "connect-four/positions-by-board-size.tsv")
