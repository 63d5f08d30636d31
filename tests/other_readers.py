"""Checking our PGN with two other programs."""

import io
import re
import subprocess

import chess.pgn

from engines.formats.pgn import pgn_writer
from tests.games import move_tree, their_tree
from tests.tui.pseudo_terminal import program

# Studies often give `*` as the result of a line that ends in mate. We keep what the file said,
# so pgn-extract warns of it in our copy just as it does in the original.
_OPEN_RESULT = re.compile(r"Warning: Result of \* is inconsistent with \w+mate.*\n.*\nFile .*\n")


def _is_over_but_recorded_as_open(game):
    return game.recorded_result == "*" and not game.history.end.board.legal_moves()


def check_export_format(game):
    text = pgn_writer.write(game)
    tags = dict(re.findall(r'^\[(\w+) "(.*)"\]$', text, re.MULTILINE))
    assert list(tags)[:4] == ["Event", "Site", "Date", "Round"]
    assert re.fullmatch(r"[\d?]{4}\.[\d?]{2}\.[\d?]{2}", tags["Date"])
    assert tags["Result"] == text.split()[-1] and tags["Result"] in ("1-0", "0-1", "1/2-1/2", "*")
    assert ("FEN" in tags) == (tags.get("SetUp") == "1")
    assert game.name != "chess" or "FEN" not in tags or len(tags["FEN"].split()) == 6


def check_chess_games(games, folder):
    """python-chess and pgn-extract read the same moves, with no complaint of our making."""
    games = [game for game in games if "0000" not in move_tree(game).values()]
    texts = [pgn_writer.write(game) for game in games]
    for game, text in zip(games, texts, strict=True):
        theirs = chess.pgn.read_game(io.StringIO(text))
        assert (theirs.errors, their_tree(theirs)) == ([], move_tree(game)), text
    (path := folder / "ours.pgn").write_text("\n".join(texts), encoding="utf-8")
    done = subprocess.run(
        [program("pgn-extract"), "-s", "--quiet", "-C", path], capture_output=True
    )
    complaints, warnings = _OPEN_RESULT.subn("", done.stderr.decode(errors="replace"))
    assert (complaints, warnings) == ("", sum(map(_is_over_but_recorded_as_open, games)))
    extracted = io.StringIO(done.stdout.decode(errors="replace"))
    trees = map(their_tree, iter(lambda: chess.pgn.read_game(extracted), None))
    assert list(trees) == list(map(move_tree, games))
