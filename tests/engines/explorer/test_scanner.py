"""The scanner may give up on any game, but never reads one otherwise than the reader does."""

import io
import re
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest

from engines import StorageError
from engines.formats.gamefile import GameFile
from engines.formats.pgn import splitter
from tests.engines.explorer.helpers import as_pgn, disagreements, pgn
from tests.games import ANNOTATED, OTHELLO_TO_A_PASS, OTHELLO_WIPEOUT, random_game

pytest.importorskip("engines.explorer.kernel.scanner")

CASES = Path(__file__).parents[2] / "fixtures/cases"
TIDY = [
    ANNOTATED.replace('\\"', "") + "\n",
    pgn("1.e4 d5 2.e5 f5 3.exf6 Nc6 4.fxg7 Be6 5.gxh8=N!? Qd6 6.Nf3 O-O-O 7.Bb5 a6 8.O-O", "0-1"),
    pgn("1. Nf3 Nf6 2. Nc3 e6 3. Nd4 Bb4 4. Ndb5 a6 5. d3 O-O 6. Nd4 {é} Bxc3+", "*", White="Réti"),
    pgn("1. f3 e5 2. g4 Qh4#", "0-1").replace("\n", "\r\n"),
    pgn(f"1. {OTHELLO_TO_A_PASS} e3 (e3)", "40-24").replace(" (e3) 40-24", ""),
    pgn(f"1. {OTHELLO_WIPEOUT.upper()}", "64-0"),
    pgn("1. d3 c5 { Two } (1... e3) 2. f6", "*", Variant="Othello"),
]
WORDS = """1. 2. 2... 3 0. . * 1-0 0-1 0-0 40-24 ( ) { } {} $1 $999 ! ?! + # x = =Q -- ; % [ ]
[/pgn] e4 e5 Nc3 Nb5 bxc3 b8 O-O K a 1 8 f5 pass \\ " é ” \ufeff \0 \x1a"""
SLIPS = [
    *WORDS.split(),
    *(
        "",
        " ",
        "\n",
        "\n\n",
        "\r",
        "\t",
        "\u2028",
        "\n[%clk 0:01:00]",
        "{[%parlour-end 0 0-1 time]}",
    ),
    *(
        f'[{name} "{value}"]\n'
        for name, value in [
            ("FEN", "4k3/8/8/8/8/8/8/4K2R w K -"),
            ("result", "0-1"),
            ("Result", "*"),
            ("PlyCount", "99"),
            ("Variant", "Chess960"),
            ("variant", "Atomic"),
            ("Size", "6x6"),
            ("ParlourPlayers", "x"),
            ("Event", "Twice"),
        ]
    ),
]


def file_of(text):
    return GameFile(io.BytesIO(text.encode()), "test")


def slipped(random):
    text = random.choice(TIDY)
    for _ in range(random.randint(1, 2)):
        edges = [edge.start() for edge in re.finditer(r"\b|^|$|(?<= )", text, re.MULTILINE)]
        at = random.choice(edges) if random.random() < 0.8 else random.randrange(len(text))
        text = text[:at] + random.choice(SLIPS) + text[at + random.choice((0, 0, 1, 2, 3, 4)) :]
    return text


def test_tidy_games_are_scanned_and_read_alike():
    assert disagreements(file_of("".join(TIDY))) == (len(TIDY), [])


@pytest.mark.parametrize("name", ["chess", "othello"])
def test_our_own_games_are_scanned_and_read_alike(name, tmp_path):
    games = [random_game(name, 55, Random(seed)) for seed in range(20)]
    text = re.sub(r"\[Parlour.*\n", "", "".join(as_pgn(games, tmp_path)))
    assert disagreements(file_of(text)) == (20, [])


def test_the_scanner_and_the_reader_agree_on_every_case():
    taken = 0
    for path in CASES.glob("*/*"):
        with suppress(StorageError):
            count, wrong = disagreements(GameFile.open(path))
            assert not wrong, path
            taken += count
    assert taken > 20


def test_the_scanner_and_the_reader_agree_on_games_with_slips():
    random, taken = Random(26), 0
    for _ in range(3000):
        with suppress(StorageError):
            count, wrong = disagreements(file_of(slipped(random)))
            assert not wrong
            taken += count
    assert taken > 300


def test_every_way_of_splitting_finds_the_same_end():
    random, taken = Random(26), 0
    for _ in range(3000):
        text = (slipped(random) + TIDY[1]).encode().decode("latin-1")
        if end := splitter.quick_splitter.end_of_tidy_game(text, 0):
            assert end == splitter._end_of_tidy_game(text, 0), text
            taken += 1
    assert taken > 300
