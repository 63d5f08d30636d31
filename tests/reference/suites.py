"""Reading the published counts."""

import csv
import re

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
