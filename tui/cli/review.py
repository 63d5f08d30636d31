"""`parlour review`."""

import asyncio
import json
from collections.abc import Iterator
from typing import Any

import click

from engines.coach import annotation
from engines.coach.explanation import against
from engines.coach.judgement import Judgement
from engines.coach.lines import line_of
from engines.coach.review import judgeable, review
from engines.coach.summary import Summary
from engines.core.annotations import Verdict
from engines.core.board import Side
from engines.core.game import AnyGame
from engines.core.tree import GameNode
from engines.search import analysis, kernels
from engines.search.engine import SearchResult
from tui.cli import options
from tui.cli.output import complain, with_progress
from tui.cli.reading import Reading
from tui.control.view import sentences


@click.command("review")
@click.argument("file")
@click.option("--json", "as_json", is_flag=True, help="Print a line of JSON for each move.")
@options.encoding
def review_(file: str, as_json: bool) -> int:
    """Print each side's mistakes in each game of FILE. FILE may be -."""
    reading = Reading(file, shows_progress=False)
    for number, game in enumerate(reading, 1):
        if number == 1 and kernels.is_missing(game):
            complain(kernels.ADVICE)
        judgements = list(with_progress(judged(game), "moves judged"))[::-1]
        lines = _as_json(game, judgements, number) if as_json else _as_text(game, judgements)
        for line in lines:
            print(line, flush=True)
    return reading.status


async def ask_here(
    game: AnyGame, position: GameNode[Any], asked: analysis.AnalysisRequest
) -> list[SearchResult]:
    """Answer a review's request in this process, and not in the worker."""
    game.history.go_to(position)
    return analysis.answer(game, asked)


def judged(game: AnyGame) -> Iterator[Judgement]:
    """Judge a game's moves in this process, from the last one back."""

    async def next_judgement() -> Judgement | None:
        return await anext(judgements, None)

    kernels.engine_for(game).forget()  # So that a game's review does not depend on the one before.
    judgements = review(game, judgeable(game), ask_here)
    loop = asyncio.new_event_loop()
    try:
        yield from iter(lambda: loop.run_until_complete(next_judgement()), None)
    finally:
        loop.close()


def _as_json(game: AnyGame, judgements: list[Judgement], number: int) -> Iterator[str]:
    chosen = [move for move in game.history.main_line() if not move.is_pass]
    plies = {move: ply for ply, move in enumerate(chosen, 1)}
    for each in judgements:
        facts = {"ply": plies[each.move], "move": each.move.code, "best": each.best.move}
        facts |= {"verdict": each.verdict, "loss": round(each.loss, 3), "game": number}
        if lost := each.margin_lost:
            facts |= {"discs": lost.amount, "exact": lost.is_exact}
        if each.verdict is not Verdict.OK:
            why = against(game, each.move, annotation.review_of(each)).why
            facts |= {"why": why, "line": each.played.line}
        yield json.dumps(facts)


def _as_text(game: AnyGame, judgements: list[Judgement]) -> Iterator[str]:
    summary = Summary({each.move: annotation.review_of(each) for each in judgements})
    yield sentences.heading(game)
    for side in Side:
        yield f"\n{sentences.name_of(game, side)}: {sentences.faults(game, summary, side)}"
        for each in judgements:
            if each.move.side is side and each.verdict is not Verdict.OK and each.move.parent:
                told = against(game, each.move, summary.findings[each.move])
                better = game.type.wording.move_name(line_of(each.move.parent, each.best)[0])
                lost = each.margin_lost and f" Lost {game.type.wording.margin(each.margin_lost)}."
                move = f"{game.numbered(each.move):<14} {each.verdict:<11}"
                yield f"  {move} Better: {better}.{lost or ''}"
                yield f"    {told.why}"
    yield ""
