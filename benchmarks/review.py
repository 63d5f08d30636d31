"""How well a review marks moves, and how often it says why.

Takes the folder of data, one of the parts below, and the size of a seeded sample if not all.
"""

import asyncio
import csv
import sys
import time
from collections import Counter
from pathlib import Path
from random import Random

from engines.catalog import GAMES
from engines.coach.annotation import review_of
from engines.coach.explanation import against
from engines.coach.judgement import judge, with_lines
from engines.core.annotations import NAG_SIGNS, NO_ANNOTATIONS, Verdict
from engines.core.commands import Annotate
from engines.formats.gamefile import GameFile
from engines.search.computer import AIPlayer
from tui.cli.review import ask_here, judged

GAME_COUNT = 100
THEMES = {  # Lichess's name for each, and our words.
    "mate": "mate in",
    "fork": "a fork",
    "pin": "a pin",
    "skewer": "a skewer",
    "hangingPiece": "hanging",
}


def lichess_games(data):
    file = GameFile.open(data / "chess" / "pgn" / "lichess_db_1000k.pgn")
    return [file.load(entry) for entry in file if "[%eval" in entry.raw]


def othello_games(data):
    file = GameFile.open(data / "othello" / "pgn" / "WTH_2025.pgn")
    return [file.load(entry) for entry in list(file)[:GAME_COUNT]]


def connect_four_games(data):
    """Return games of level 2 against itself, since there is no collection of people's."""
    games = [GAMES["connect-four"].new_game() for _ in range(GAME_COUNT)]
    for number, game in enumerate(games):
        while move := AIPlayer(level=2).choose_move(game, seed=number):
            game.attempt(move)
    return games


def report_on_games(games):
    verdicts = {mark: Counter() for mark in ("??", "?", "?!", "")}
    explained, began = [], time.process_time()
    for game in games:
        marks = {
            move: "".join(map(NAG_SIGNS.get, move.annotations.nags))
            for move in game.history.main_line()
        }
        for node in game.history:
            game.history.execute(Annotate(node, NO_ANNOTATIONS))
        for each in judged(game):
            verdicts[marks[each.move]][each.verdict] += 1
            if each.verdict is Verdict.BLUNDER:
                explained.append(not against(game, each.move, review_of(each)).is_only_a_score)
    print(f"{len(games)} games, {(time.process_time() - began) / len(games):.1f} s each")
    print(f"{sum(explained)} of {len(explained)} blunders get more than a score")
    for mark, counts in verdicts.items():
        if total := counts.total():
            shares = (f"{verdict} {counts[verdict] / total:.1%}" for verdict in Verdict)
            print(f"{total} moves marked {mark or 'with nothing'}: {', '.join(shares)}")


def puzzles(data):
    """Return the second half of the puzzles. The wording was tuned on the first."""
    with (data / "chess" / "tactics" / "lichess-puzzles-1000.csv").open() as file:
        return list(csv.DictReader(file))[500:]


async def judge_first_move(game):
    judgement = await judge(game, game.history.end, ask_here)
    return await with_lines(game, judgement, ask_here)


def report_on_puzzles(rows):
    found = {name: [] for name in ("marked", "the puzzle's reply", "any theme", *THEMES)}
    for row in rows:
        game, (blunder, reply, *_) = (
            GAMES["chess"].new_game(position=row["FEN"]),
            row["Moves"].split(),
        )
        game.attempt(blunder)
        judgement = asyncio.run(judge_first_move(game))
        found["marked"].append(judgement.verdict is not Verdict.OK)
        if judgement.verdict is Verdict.OK:
            continue
        found["the puzzle's reply"].append(judgement.played.line[:1] == (reply,))
        why = against(game, judgement.move, review_of(judgement)).why
        for theme in THEMES.keys() & row["Themes"].split():
            for name in (theme, "any theme"):
                found[name].append(THEMES[theme] in why or THEMES["mate"] in why)
    for name, answers in found.items():
        print(f"{name}: {sum(answers)} of {len(answers)}")


PARTS = {
    "lichess": (lichess_games, report_on_games),
    "othello": (othello_games, report_on_games),
    "connect-four": (connect_four_games, report_on_games),
    "puzzles": (puzzles, report_on_puzzles),
}


def main(data, part="lichess", sample=None):
    load, report = PARTS[part]
    cases = load(Path(data))
    report(Random(0).sample(cases, int(sample)) if sample else cases)


if __name__ == "__main__":
    main(*sys.argv[1:])
