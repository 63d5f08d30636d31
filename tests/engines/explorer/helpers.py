"""Files to index, and plain ways to count what an index should say of them."""

from collections import Counter, defaultdict
from unittest.mock import patch

from engines import save
from engines.core.board import Square
from engines.explorer import digests
from engines.explorer.digests import Digest
from engines.explorer.index import Index
from engines.explorer.positions import Position
from engines.formats.gamefile import GameFile


def pgn(moves, result="1-0", **tags):
    tags = {"Event": "Club", **tags, "Result": result}
    return (
        "".join(f'[{name} "{value}"]\n' for name, value in tags.items()) + f"\n{moves} {result}\n\n"
    )


def as_pgn(games, folder):
    for game in games:
        save(game, folder / "one.pgn")
        yield (folder / "one.pgn").read_text() + "\n"
        (folder / "one.pgn").unlink()


def built(*files, cache=None):
    index = Index(files, cache)
    for _ in index.build():
        pass
    return index


def answer(index, game, *game_filter):
    games, moves = index.explore(Position.of(game), *game_filter)
    return games, {game.board.code(move): tuple(counts) for move, *counts in moves}


def disagreements(file: GameFile):
    """Return how many games the scanner takes, and those that the reader reads otherwise."""
    taken, wrong = 0, []
    for entry in file:
        if digests.scanner.scan(file.pgn_text(entry)):
            taken += 1
            scanned = Digest.of_entry(file, entry, 1)
            with patch.object(digests, "scanner", None):
                if scanned != Digest.of_entry(file, entry, 1):
                    wrong.append(entry.raw)
    return taken, wrong


def shape(name, board):
    """A position as a value that its mirror images share. It uses no hash."""
    if name == "chess":
        return board
    columns, rows = board.size
    grid = [tuple(board.symbol_at(Square(x, y)) for x in range(columns)) for y in range(rows)]
    images = [grid, [row[::-1] for row in grid]]
    if name == "othello":
        images += [image[::-1] for image in images]
        images += [list(zip(*image, strict=True)) for image in images]
    return tuple(min(images)), board.turn


def plain_counts(games):
    """For each position, how many games went on to each other one, or to None, with each result."""
    counts = defaultdict(Counter)
    for game in games:
        nodes = [game.history.start, *game.history.main_line()[:30]]
        shapes = [shape(game.name, node.board) for node in nodes]
        for ply, here in enumerate(shapes):
            if here not in shapes[:ply]:
                counts[here][[*shapes, None][ply + 1], game.result] += 1
    return counts


def assert_counts(index, game, counts):
    expected = counts[shape(game.name, game.board)]
    games, moves = index.explore(Position.of(game))
    found = Counter()
    for move, total, *ends in moves:
        after = shape(game.name, game.board.after(move))
        for result, count in zip(
            ("1-0", "1/2-1/2", "0-1", "*"), (*ends, total - sum(ends)), strict=True
        ):
            found[after, result] += count
    assert games == expected.total() == len(index.games_at(Position.of(game)))
    assert +found == {key: count for key, count in expected.items() if key[0] is not None}
