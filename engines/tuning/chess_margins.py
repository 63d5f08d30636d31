"""Tunes the margins of the chess search by self-play, and writes them.

The method is James Spall's simultaneous perturbation (SPSA). Every margin is nudged up or down at
random, and that search plays a few games against the one with the opposite nudges. The margins
then move a little towards the winner's.
"""

import json
import math
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from random import Random

from engines.chess.board import ChessBoard
from engines.chess.kernel.engine import MARGINS_FILE, core, read_weights, set_up
from engines.search.budget import Budget
from engines.search.deepening import Searcher, deepen
from engines.search.levels import Level
from engines.tuning.checkpoints import resumed

ROUNDS, TRIALS_PER_ROUND = 40, 32  # A trial is one opening, played from both sides.
NODES_PER_MOVE, RANDOM_PLIES, MAX_GAME_LENGTH = 4_096, 6, 140
WINS_AT = 450  # Centipawns, once both sides agree.
NUDGE = 0.35  # Margins are tuned as logarithms, so this and the next are shares of their size.
FIRST_STEP = 0.006  # For each game won. It falls evenly to nothing.
FIRST_MARGINS = {
    "reverse_futility": 70,
    "razoring": 250,
    "null_move": 180,
    "probcut": 170,
    "futility": 90,
    "futility_per_ply": 90,
    "quiet_exchange": 22,
    "noisy_exchange": 95,
    "delta": 170,
    "deeper": 50,
    "history_pruning": 4_000,
    "history_bonus": 280,
    "history_per_ply": 8_000,
    "reduction_base": 85,
    "reduction_growth": 42,
    "correction_divisor": 330,
}

Margins = dict[str, float]


@dataclass
class Player(Searcher):
    """Plays a game in the kernel's own moves, which spares the time that the rules would take."""

    search: core.Search
    aspiration_window = 14

    @property
    def nodes(self) -> int:
        return self.search.nodes

    def score(self, move: int, depth: int, alpha: int, beta: int) -> int:
        return self.search.score(move, depth, alpha, beta)


def scaled(margins: Margins, logarithms: Margins, times: float) -> Margins:
    """Return the margins, each with `times` its entry in `logarithms` added to its logarithm."""
    return {name: value * math.exp(times * logarithms[name]) for name, value in margins.items()}


def rounded(margins: Margins) -> dict[str, int]:
    return {name: round(value) for name, value in margins.items()}


def play(white: Margins, black: Margins, seed: str) -> int:
    """Play a game from a random opening. Returns 1 if White wins, -1 if Black does, and else 0."""
    random, last_lead = Random(seed), 0
    searches = [core.Search(read_weights(), rounded(each), 12) for each in (white, black)]
    for search in searches:
        set_up(search, ChessBoard.from_fen())
    for ply in range(MAX_GAME_LENGTH):
        search, budget = searches[ply % 2], Budget(NODES_PER_MOVE)
        if not (moves := search.legal_moves()) or search.is_drawn():
            break
        if ply < RANDOM_PLIES:
            move = random.choice(moves)
        else:
            search.begin(budget)
            choice = deepen(Player(search), dict.fromkeys(moves, 0), Level(), budget)
            move, lead = choice.move, -choice.score if ply % 2 else choice.score
            if min(lead, last_lead) > WINS_AT or max(lead, last_lead) < -WINS_AT:
                return 1 if lead > 0 else -1
            last_lead = lead
        for search in searches:
            search.push(move)
    return 0 if abs(last_lead) < WINS_AT // 2 else 1 if last_lead > 0 else -1


def trial(margins: Margins, seed: str) -> Margins:
    """Return the direction of each margin's nudge, times the games that it won by."""
    random = Random(f"nudges {seed}")
    directions: Margins = {name: random.choice((-1, 1)) for name in margins}
    up, down = scaled(margins, directions, NUDGE), scaled(margins, directions, -NUDGE)
    lead = play(up, down, seed) - play(down, up, seed)
    return {name: lead * direction for name, direction in directions.items()}


def tune(margins: Margins, number: int, pool: ProcessPoolExecutor) -> Margins:
    """Return the margins after one more round."""
    seeds = (f"{number} {each}" for each in range(TRIALS_PER_ROUND))
    for slopes in pool.map(partial(trial, margins), seeds):
        margins = scaled(margins, slopes, FIRST_STEP * (1 - number / ROUNDS))
    return margins


def main() -> None:
    margins: Margins = dict(FIRST_MARGINS)
    with ProcessPoolExecutor() as pool:
        for number in range(ROUNDS):
            margins = resumed(f"chess-margins-{number}", tune, margins, number, pool)
            print(number, *rounded(margins).values(), flush=True)
    MARGINS_FILE.write_text(json.dumps(rounded(margins), indent=1) + "\n")


if __name__ == "__main__":
    main()
