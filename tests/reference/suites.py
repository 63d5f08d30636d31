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
        blocks, count = _perft_blocks(path.read_text()), r"perft (\d+) (\d+)"
    return [
        (
            re.match("[^;\n]*", block)[0],
            [tuple(map(int, pair)) for pair in re.findall(count, block)],
        )
        for block in blocks
    ]


def _perft_blocks(text):
    # Letters such as `KQ` do not say that a position is Chess960. Here its id does.
    return re.sub(r"(id (?:xfen|asymmetrical)-.*\nepd )", r"\1chess960 ", text).split("\nepd ")[1:]


def table(path):
    with path.open() as file:
        return [tuple(map(int, row)) for row in list(csv.reader(file, delimiter="\t"))[1:]]
