"""The explorer's index, beside Scid. Give it the folder of reference data; it needs `tkscid`."""

import compileall
import json
import os
import random
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from itertools import islice
from pathlib import Path
from statistics import median
from typing import NamedTuple

from engines.explorer.game_filter import GameFilter
from engines.explorer.index import Index
from engines.explorer.positions import Position
from engines.formats.gamefile import GameFile
from tests.tui.pseudo_terminal import PARLOUR
from tui.cli.questions import position_in

ROUNDS, QUESTIONS = 5, 1000
SCID = shutil.which("tkscid", path=f"{os.environ['PATH']}:/usr/games")
SCID_IMPORT = "sc_base import [sc_base create SCID4 {base}] {pgn}\nexit\n"
SCID_ANSWER = """
set base [sc_base open SCID4 {base}]
while {{[gets stdin line] >= 0}} {{
    sc_game new
    foreach move $line {{ sc_move addSan $move }}
    sc_filter search $base tree board
    sc_tree stats $base tree
    puts [sc_filter count $base tree]
}}
exit
"""


class Cost(NamedTuple):
    seconds: float  # Of CPU time, the system's too.
    megabytes: float  # At the peak.
    output: str


def run(*command: object, lines: str = "") -> Cost:
    with tempfile.TemporaryFile("w+") as given, tempfile.TemporaryFile("w+") as output:
        given.write(lines)
        given.seek(0)
        child = subprocess.Popen(list(map(str, command)), stdin=given, stdout=output)
        _, status, usage = os.wait4(child.pid, 0)
        assert status == 0, command
        output.seek(0)
        return Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024, output.read())


def best_of(*jobs: Callable[[], Cost]) -> list[float]:
    """Each job's least CPU time. They take turns, so that a busy machine slows all alike."""
    rounds = [[job().seconds for job in jobs] for _ in range(ROUNDS)]
    return [min(seconds) for seconds in zip(*rounds, strict=True)]


def unpacked(folder: Path, target: Path) -> int:
    """Write out the collection in a folder. Returns the number of its games."""
    games = 0
    with target.open("wb") as file:
        for entry in GameFile.open(next(folder.glob("*.zst")), is_one_pass=True):
            games = entry.number
            file.write(entry.raw.encode("latin-1"))
    return games


def seeded_lines(path: Path, games: int) -> list[str]:
    """Return the first moves of some games, each to a ply that the index covers."""
    chance, file = random.Random(26), GameFile.open(path)
    chosen = set(chance.sample(range(1, games + 1), QUESTIONS))
    lines = (file.load(entry).history.main_line() for entry in file if entry.number in chosen)
    return [" ".join(move.notation for move in line[: chance.randrange(30)]) for line in lines]


def main(data: Path, folder: Path) -> None:
    cache = folder / "cache"
    os.environ["XDG_CACHE_HOME"] = str(cache)
    chess, othello, small, tenfold = (folder / f"{name}.pgn" for name in "cost")
    games = unpacked(data / "chess/collection", chess)
    othello_games = unpacked(data / "othello/collection", othello)
    small.write_text("".join(entry.raw for entry in islice(GameFile.open(chess), 10)))

    def index(path: Path) -> Cost:
        shutil.rmtree(cache, ignore_errors=True)
        return run(*PARLOUR, "explore", path)

    def scid(script: str, lines: str = "") -> Cost:
        (folder / "script.tcl").write_text(script.format(base=folder / "base", pgn=chess))
        return run(SCID, folder / "script.tcl", lines=lines)

    def scid_import() -> Cost:
        for old in folder.glob("base.*"):
            old.unlink()
        return scid(SCID_IMPORT)

    theirs, discs, ours = best_of(scid_import, lambda: index(othello), lambda: index(chess))
    print(f"Indexing {games:,} games: {ours:.2f} s, and Scid {theirs:.2f} s")
    per_game = 1e6 * discs / othello_games, 1e6 * ours / games
    print("A game: {:.1f} µs in Othello, and {:.1f} in chess".format(*per_game))

    large, little = best_of(
        lambda: run(*PARLOUR, "explore", chess, lines="\n"),
        lambda: run(*PARLOUR, "explore", small, lines="\n"),
    )
    print(f"A second opening and one answer: {large:.3f} s, and for ten games {little:.3f} s")

    lines = seeded_lines(chess, games)
    asked = "".join(f"{line}\n" for line in lines)
    answering = partial(run, *PARLOUR, "explore", chess, lines=asked)
    busy, peers_busy, peers_idle = best_of(
        answering, lambda: scid(SCID_ANSWER, asked), lambda: scid(SCID_ANSWER)
    )
    each, peers_each = (busy - large) / QUESTIONS, (peers_busy - peers_idle) / QUESTIONS
    answers, peers = answering(), scid(SCID_ANSWER, asked)
    counts = [json.loads(line)["games"] for line in answers.output.splitlines()]
    same = sum(one == int(other) for one, other in zip(counts, peers.output.split(), strict=True))
    print(
        f"An answer: {1e3 * each:.2f} ms, and Scid {1e3 * peers_each:.2f} ms; {same} counts agree"
    )
    time_filters(Index([chess], cache / "parlour/explorer"), lines)

    with tenfold.open("wb") as file:
        for _ in range(10):
            with chess.open("rb") as part:
                shutil.copyfileobj(part, file)
    cost = index(tenfold)
    size = sum(path.stat().st_size for path in cache.rglob("*")) / (10 * games)
    print(f"Ten times: {cost.seconds / ours:.1f} times the time, {cost.megabytes:.0f} MB, ", end="")
    print(f"{size:.0f} bytes a game")
    time_filters(Index([tenfold], cache / "parlour/explorer"), lines)


def time_filters(index: Index, lines: list[str]) -> None:
    positions = [position_in(line, "chess", None) for line in ("", *lines[:200])]
    for game_filter in map(GameFilter, ("", "black:bronstein", "sicilian")):
        game_filter.clauses(index.kinds[0])
        marks = [time.process_time(), *(time.process_time() for _ in index.fitting(game_filter))]
        slowest = max(map(float.__sub__, marks[1:], marks))
        steps = []
        for game in positions:
            began = time.process_time()
            index.explore(Position.of(game), game_filter)
            steps.append(time.process_time() - began)
        print(
            f"  Filter {game_filter.typed!r}: sifted in {1e3 * (marks[-1] - marks[0]):.0f} ms, "
            f"at most {1e3 * slowest:.1f} a slice; "
            f"a step {1e3 * median(steps):.2f} ms, at worst {1e3 * max(steps):.1f}"
        )


if __name__ == "__main__":
    for package in ("engines", "tui"):
        compileall.compile_dir(package, quiet=1)
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(sys.argv[1]), Path(scratch))
