"""The review beside Lichess's marks, on the games that have them. Takes the folder of data."""

import sys
import time
from collections import Counter
from pathlib import Path

from engines.core.annotations import NAG_SIGNS, NO_ANNOTATIONS, Verdict
from engines.core.commands import Annotate
from engines.formats.gamefile import GameFile
from tui.cli.review import judged


def main():
    file = GameFile.open(Path(sys.argv[1]) / "chess" / "pgn" / "lichess_db_1000k.pgn")
    games = [file.load(entry) for entry in file if "[%eval" in entry.raw]
    verdicts = {mark: Counter() for mark in ("??", "?", "?!", "")}
    began = time.process_time()
    for game in games:
        marks = {
            move: "".join(map(NAG_SIGNS.get, move.annotations.nags))
            for move in game.history.main_line()
        }
        for node in game.history:
            game.history.execute(Annotate(node, NO_ANNOTATIONS))
        for judgement in judged(game):
            verdicts[marks[judgement.move]][judgement.verdict] += 1
    print(f"{len(games)} games, {(time.process_time() - began) / len(games):.0f} s each")
    for mark, counts in verdicts.items():
        shares = (f"{verdict} {counts[verdict] / counts.total():.1%}" for verdict in Verdict)
        print(f"{counts.total()} moves marked {mark or 'with nothing'}: {', '.join(shares)}")


if __name__ == "__main__":
    main()
