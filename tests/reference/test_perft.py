"""Published counts. PARLOUR_PERFT_LEAVES sets how deep the chess suites go."""

import csv
import os
import re

import pytest

from engines.catalog import GAMES
from engines.perft import perft

pytestmark = pytest.mark.reference

MOST_LEAVES = int(os.environ.get("PARLOUR_PERFT_LEAVES", "150000"))
SUITES = {
    "standard.epd": 128,
    "fischer.epd": 960,
    "tricky.perft": 19,
    "chess960-first100.perft": 100,
}
SHARES = 4


def chess_suite(path):
    """Each position, with its (depth, leaves) pairs."""
    if path.suffix == ".epd":
        blocks, count = path.read_text().splitlines(), r";D(\d+) (\d+)"
    else:
        blocks, count = path.read_text().split("\nepd ")[1:], r"perft (\d+) (\d+)"
    return [
        (
            re.match("[^;\n]*", block)[0],
            [tuple(map(int, pair)) for pair in re.findall(count, block)],
        )
        for block in blocks
    ]


def table(path):
    with path.open() as file:
        return [tuple(map(int, row)) for row in list(csv.reader(file, delimiter="\t"))[1:]]


@pytest.mark.parametrize("share", range(SHARES))
@pytest.mark.parametrize("name", SUITES)
def test_chess_perft(data, name, share):
    suite = chess_suite(data / "chess/perft" / name)
    assert len(suite) == SUITES[name]
    for fen, counts in suite[share::SHARES]:
        depth, leaves = max(
            (count for count in counts if count[1] <= MOST_LEAVES), default=counts[0]
        )
        assert perft(GAMES["chess"].set_up(position=fen), depth) == leaves, fen


@pytest.mark.parametrize("depth", range(1, 10))
def test_othello_perft(data, depth):
    leaves = {row[0]: row[1] for row in table(data / "othello/perft.tsv")}
    assert perft(GAMES["othello"].set_up(), depth, ended_lines_are_leaves=True) == leaves[depth]


def test_connect_four_distinct_positions(data):
    boards, counts = {GAMES["connect-four"].set_up()}, [(0, 1)]
    for ply in range(1, 9):
        boards = {board.after(move) for board in boards for move in board.legal_moves()}
        counts.append((ply, len(boards)))
    assert counts == table(data / "connect-four/positions-per-ply-7x6.tsv")[:9]


def test_connect_four_has_the_published_number_of_positions_on_4x4(data):
    kind = GAMES["connect-four"]
    boards, total = {kind.set_up(kind.sizes[0])}, 0
    while boards:
        total += len(boards)
        boards = {board.after(move) for board in boards for move in board.legal_moves()}
    assert (4, 4, total) in table(data / "connect-four/positions-by-board-size.tsv")
