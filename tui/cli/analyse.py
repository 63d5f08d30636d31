"""`parlour analyse`."""

import math
import time
from random import Random

import click

from engines.catalog import GAMES
from engines.core.board import Size
from engines.core.game import AnyGame
from engines.search import kernels
from engines.search.computer import AIPlayer
from engines.search.engine import SearchRequest, SearchResult
from engines.search.levels import LEVELS, Level
from tui.cli import options
from tui.cli.output import complain
from tui.cli.questions import answer_each_line, position_in

USUAL_SECONDS = 1.0


@click.command(epilog=options.GAMES_IN_WORDS)
@options.game
@click.option(
    "--seconds",
    type=click.FloatRange(min=0, min_open=True),
    metavar="S",
    help="Think for at most this long about each. Default: 1.",
)
@click.option("--exact", is_flag=True, help="Solve each, however long it takes. Not for chess.")
@click.option("--level", type=click.IntRange(1, len(LEVELS)), metavar="N", help="Play as a level.")
@options.size
def analyse(
    game: str, seconds: float | None, exact: bool, level: int | None, size: Size | None
) -> int:
    """Answer each line of standard input, a position or a list of moves, with a line of JSON."""
    if sum((seconds is not None, exact, level is not None)) > 1:
        raise click.UsageError("Choose one of --seconds, --exact and --level.")
    if seconds and math.isnan(seconds):
        raise click.UsageError("--seconds needs a number.")
    if exact and not GAMES[game].evaluation.is_solvable:
        raise click.UsageError(f"{GAMES[game].title} cannot be solved: use --seconds.")
    wants_kernel = level is None or level >= GAMES[game].evaluation.first_compiled_level
    if wants_kernel and kernels.is_missing(GAMES[game].new_game(size=size)):
        complain(kernels.ADVICE)
    limit = Level(seconds=math.inf if exact else seconds or USUAL_SECONDS)

    def answer(line: str) -> dict[str, object]:
        began = time.monotonic()
        position = position_in(line, game, size)
        found = _answer(position, _result(position, level, limit))
        return found | {"seconds": round(time.monotonic() - began, 6)}

    return answer_each_line(answer)


def _result(game: AnyGame, level: int | None, limit: Level) -> SearchResult:
    board, evaluation = game.board, game.type.evaluation
    if outcome := board.outcome():
        score = 0
        if outcome.winner is not None:
            sign = 1 if outcome.winner is board.turn else -1
            score = sign * evaluation.exact_score(board, 0, evaluation.margin(board))
        return SearchResult("", score, is_exact=True, plies_to_end=0 if score else None)
    if level:
        return AIPlayer(level=level).think(game)
    return kernels.engine_for(game).think(SearchRequest(game, limit, Random()))


def _answer(game: AnyGame, result: SearchResult) -> dict[str, object]:
    answer: dict[str, object] = {
        "move": result.move or None,
        "score": result.score,
        "exact": result.is_exact,
        "nodes": result.nodes,
    }
    if result.mate is not None and game.type.evaluation.is_in_centipawns:
        answer["mate"] = result.mate
    return answer
