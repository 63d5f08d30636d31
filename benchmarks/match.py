"""A match in any game. Each opening is played twice, with the sides swapped."""

import argparse
import json
import time
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import fmean, pstdev

from benchmarks.contestants import NAMES, contestant
from engines import InvalidMove, new_game
from engines.catalog import GAMES
from engines.formats.gamefile import GameFile

RANDOM_PLIES = {"connect-four": 2, "othello": 4, "chess": 2}
BOOK_PLIES = 8
POINTS = {"1-0": 1, "1/2-1/2": 0.5, "0-1": 0}


def openings(name, count, file=None, plies=None):
    """The first moves of games in a file, or else random ones. None repeats while others last."""
    random, found = Random(0), {}
    if file:
        games = GameFile.open(file)
        entries = list(games)
        random.shuffle(entries)
    for attempt in range(100 * count):
        if file:
            line = games.load(entries[attempt % len(entries)]).history.main_line()
            moves = [move.code for move in line[: plies or BOOK_PLIES]]
        else:
            game = new_game(name)
            for _ in range(RANDOM_PLIES[name] if plies is None else plies):
                game.attempt(random.choice(game.legal_moves()))
            moves = [move.code for move in game.history.main_line()]
        found[" ".join(moves)] = moves
        if len(found) == count:
            break
    return [list(found.values())[number % len(found)] for number in range(count)]


def play(name, opening, players, random):
    """Gives the finished game, and each side's seconds for each of its moves."""
    game, seconds = new_game(name), ([], [])
    for move in opening:
        game.attempt(move)
    while not game.outcome:
        if (claim := game.draw_claim()) and not claim.move:
            game.claim_draw()
            break
        side, began = game.board.turn, time.perf_counter()
        move = players[side].move(game, random)
        seconds[side].append(time.perf_counter() - began)
        if isinstance(result := game.attempt(move), InvalidMove):
            raise SystemExit(f"{move} in {game.board.text()}: {result.reason}")
    return game, seconds


def match(name, ours, theirs, lines, log=None, swaps=True):
    """A record of each game. Those that the log holds already are not played again."""
    logged = map(json.loads, log.read_text().split("\n")[:-1]) if log and log.exists() else ()
    known = {record["id"]: record for record in logged}
    with closing(contestant(ours)) as us, closing(contestant(theirs)) as them:
        for number, opening in enumerate(lines):
            for side in (0, 1) if swaps else (0,):
                key = f"{name} {ours} {theirs} {number} {side} {''.join(opening)}"
                if key not in known:
                    players = (them, us) if side else (us, them)
                    game, seconds = play(name, opening, players, Random(key))
                    known[key] = {
                        "id": key,
                        "points": abs(side - POINTS[game.result]),
                        "seconds": [fmean(seconds[side]), max(seconds[side])],
                        "their_seconds": fmean(seconds[1 - side]),
                        "moves": " ".join(move.code for move in game.history.main_line()),
                    }
                    if log:
                        with log.open("a") as file:
                            print(json.dumps(known[key]), file=file)
                yield known[key]


def summary(records):
    points = [record["points"] for record in records]
    margin = 1.96 * pstdev(points) / len(points) ** 0.5
    means, longest = zip(*(record["seconds"] for record in records), strict=True)
    return (
        f"{fmean(points):.1%} ± {margin:.1%} "
        f"(+{points.count(1)} ={points.count(0.5)} -{points.count(0)}); "
        f"{fmean(means):.2f} s a move, at most {max(longest):.2f}, "
        f"against {fmean(record['their_seconds'] for record in records):.2f}"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("ours", help=f"{NAMES}; or ladder, for each level against the one below")
    parser.add_argument("theirs", nargs="*")
    parser.add_argument("--games", type=int, default=100, help="against each opponent")
    parser.add_argument("--openings", type=Path, metavar="FILE", help="any file of games")
    parser.add_argument("--plies", type=int, help="of each opening")
    parser.add_argument("--first", action="store_true", help="ours always moves first")
    parser.add_argument("--log", type=Path, metavar="FILE", help="to resume from, and add to")
    options = parser.parse_args()
    pairs = [(options.ours, theirs) for theirs in options.theirs]
    if options.ours == "ladder":
        pairs = [("level:1", "random"), ("level:1", "two-ply")]
        pairs += [(f"level:{level}", f"level:{level - 1}") for level in range(2, 9)]
    count = options.games if options.first else options.games // 2
    lines = openings(options.game, count, options.openings, options.plies)
    for ours, theirs in pairs:
        records = list(match(options.game, ours, theirs, lines, options.log, not options.first))
        print(f"{ours} against {theirs}: {summary(records)}", flush=True)


if __name__ == "__main__":
    main()
