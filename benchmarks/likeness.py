"""How often a contestant plays the move that a person played, in games that no policy learnt from.

Chess has Lichess players rated 1000 to 2000, from ply 10, with 30 seconds or more on the clock.
Othello has every move of WTHOR 2025 at which there was a choice.
"""

import argparse
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import fmean, pstdev

from benchmarks.contestants import NAMES, contestant
from engines import new_game
from engines.formats.gamefile import GameFile

FILES = {"chess": "chess/pgn/lichess_db_1000k.pgn", "othello": "othello/pgn/WTH_2025.pgn"}
RATINGS, FIRST_PLY, LEAST_SECONDS = range(1000, 2001), 10, 30


def counts(game, move):
    if game.name == "othello":
        return len(move.before.legal_moves()) > 1
    rating = game.tags.get(f"{game.type.side_names[move.side]}Elo", "")
    has_time = (move.annotations.clock or 0) >= LEAST_SECONDS
    return rating.isdigit() and int(rating) in RATINGS and move.ply > FIRST_PLY and has_time


def sampled_moves(path, count):
    file = GameFile.open(path)
    games = map(file.load, file)
    moves = [move for game in games for move in game.history.main_line() if counts(game, move)]
    return Random(0).sample(moves, min(count, len(moves)))


def game_before(name, move):
    game = new_game(name)
    for earlier in move.moves_from_start()[:-1]:
        if not earlier.is_pass:
            game.attempt(earlier.code)
    return game


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of data")
    parser.add_argument("game", choices=FILES)
    parser.add_argument("contestants", nargs="+", help=NAMES)
    parser.add_argument("--moves", type=int, default=3_000, help="the size of the sample")
    options = parser.parse_args()
    moves = sampled_moves(options.data / FILES[options.game], options.moves)
    for name in options.contestants:
        with closing(contestant(name)) as player:
            random = Random(0)
            hits = [player.move(game_before(options.game, m), random) == m.code for m in moves]
        margin = 1.96 * pstdev(hits) / len(hits) ** 0.5
        print(f"{name}: {fmean(hits):.1%} ± {margin:.1%} of {len(hits):,} moves", flush=True)


if __name__ == "__main__":
    main()
