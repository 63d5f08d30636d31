"""The explorer's index against plain counts of real games."""

import io
import re
from collections import Counter, defaultdict
from contextlib import suppress
from itertools import chain, islice
from random import Random

import chess
import chess.pgn
import pytest

from engines import StorageError
from engines.explorer.positions import Position
from engines.formats.gamefile import GameFile
from tests.engines.explorer.helpers import assert_counts, built, disagreements, plain_counts
from tui.cli.questions import position_in

pytestmark = [pytest.mark.reference, pytest.mark.timeout(1800)]
POSITIONS = 1000


class FirstPlies(chess.pgn.BaseVisitor):
    """Collects a game's first 31 positions, the moves between them, and its result."""

    def begin_game(self):
        self.positions, self.moves, self.outcome = [], [], "*"

    def visit_header(self, name, value):
        self.outcome = value if name == "Result" else self.outcome

    def begin_parse_san(self, board, san):
        return chess.pgn.SKIP if len(self.moves) == 30 else None

    def visit_move(self, board, move):
        self.moves.append(move.uci())

    def visit_board(self, board):
        if len(self.positions) == len(self.moves):
            self.positions.append(board._transposition_key())

    def result(self):
        return self


def test_chess_counts_are_those_of_python_chess(data):
    path, random = data / "chess/collection/masters.pgn.zst", Random(26)
    index = built(path)
    # python-chess would take a second blank line below the tags for the end of a game.
    texts = (re.sub(r"\]\s+\n", "]\n", entry.raw) for entry in GameFile.open(path))
    games = (chess.pgn.read_game(io.StringIO(text), Visitor=FirstPlies) for text in texts)
    all_games = [(game.positions, game.moves, game.outcome) for game in games]
    asked = []
    for positions, moves, _ in random.sample(all_games, POSITIONS):
        ply = random.randrange(len(positions))
        asked.append((positions[ply], " ".join(moves[:ply])))
    counts = {position: defaultdict(Counter) for position, _ in asked}
    for positions, moves, result in all_games:
        for position in counts.keys() & positions:
            counts[position][[*moves, None][positions.index(position)]][result] += 1
    assert index.games == len(all_games) and not index.faults
    for position, line in asked:
        game, expected = position_in(line, "chess", None), counts[position]
        total, moves = index.explore(Position.of(game))
        assert total == sum(ends.total() for ends in expected.values())
        assert {game.board.code(move): tuple(rest) for move, *rest in moves} == {
            move: (ends.total(), ends["1-0"], ends["1/2-1/2"], ends["0-1"])
            for move, ends in expected.items()
            if move
        }


@pytest.mark.parametrize(
    "pattern", ["othello/pgn/*.pgn", "othello/wthor/WTH_198*.wtb", "connect-four/pons-7x6/*"]
)
def test_other_counts_are_those_of_our_rules(data, pattern):
    paths, random = sorted(data.glob(pattern)), Random(26)
    games = [file.load(entry) for file in map(GameFile.open, paths) for entry in file]
    index, counts = built(*paths), plain_counts(games)
    for game in random.choices(games, k=POSITIONS):
        game.history.go_to(random.choice(list(islice(game.history, 31))))
        assert_counts(index, game, counts)


def test_the_scanner_and_the_reader_agree_on_every_file(data):
    taken = 0
    for path in chain(data.rglob("*.pgn"), data.rglob("*.zst")):
        with suppress(StorageError):
            count, wrong = disagreements(GameFile.open(path))
            assert not wrong, path
            taken += count
    assert taken > 80_000
