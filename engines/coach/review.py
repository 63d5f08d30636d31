"""Judging each move of a game by the chances that it lost."""

from collections.abc import AsyncIterator, Awaitable, Callable
from typing import Any, NamedTuple

from engines.core.annotations import MarginLost, Verdict
from engines.core.game import AnyGame
from engines.core.tree import GameNode, MoveNode
from engines.search.analysis import AnalysisRequest
from engines.search.engine import SearchResult

Ask = Callable[[AnyGame, GameNode[Any], AnalysisRequest], Awaitable[list[SearchResult]]]

PLIES_PLAYED_OUT = 4
EFFORT = 2  # As in `AnalysisRequest`.
THOROUGH_EFFORT = 8
EFFORT_TO_SOLVE = 24  # For as long as the later positions have been solved.


# The share of the game's point that was lost. These are Lichess's thresholds.
_LOSSES = {Verdict.BLUNDER: 0.15, Verdict.MISTAKE: 0.10, Verdict.INACCURACY: 0.05}
_LOPSIDED = 1_500  # Centipawns. Beyond such a lead, a mate only shortens the game.


class Judgement(NamedTuple):
    """A move beside the best one, and the share of the game's point that it lost."""

    move: MoveNode[Any]
    played: SearchResult
    best: SearchResult
    loss: float
    margin_lost: MarginLost | None = None

    @property
    def verdict(self) -> Verdict:
        return verdict_on(self.loss)


def loss_by(game: AnyGame, played: SearchResult, best: SearchResult) -> float:
    """Return the expected score that a move lost. If solved, only a changed result counts."""
    if game.type.evaluation.has_margins and played.is_exact != best.is_exact:
        # A sure loss is no worse than a likely one of the same size, so compare the sizes.
        played, best = (
            SearchResult(each.move, each.score * game.type.evaluation.unit)
            if each.is_exact
            else each
            for each in (played, best)
        )
    loss = max(best.chances - played.chances, 0)
    if not game.type.evaluation.is_solvable and _turns_on_a_mate(played, best):
        return max(loss, _LOSSES[Verdict.MISTAKE])
    return loss


def _turns_on_a_mate(played: SearchResult, best: SearchResult) -> bool:
    """Whether a move allows a forced mate or misses one, in a game that was still worth playing."""
    is_allowed = (played.mate or 0) < 0 and not best.is_exact and best.score > -_LOPSIDED
    is_missed = (best.mate or 0) > 0 and not played.is_exact and played.score < _LOPSIDED
    return is_allowed or is_missed


def margin_of(game: AnyGame, result: SearchResult) -> float:
    """Return the final margin that a result expects for the mover, in a game that has one."""
    if result.is_exact:
        return result.score
    columns, rows = game.board.size
    return max(-columns * rows, min(result.score / game.type.evaluation.unit, columns * rows))


def margin_lost_by(game: AnyGame, played: SearchResult, best: SearchResult) -> MarginLost | None:
    """Return how much of the final margin a move lost, in a game where that matters."""
    if not game.type.evaluation.has_margins:
        return None
    amount = max(round(margin_of(game, best) - margin_of(game, played)), 0)
    return MarginLost(amount, is_exact=played.is_exact and best.is_exact)


def verdict_on(loss: float) -> Verdict:
    return next((verdict for verdict, least in _LOSSES.items() if loss >= least), Verdict.OK)


async def judge(game: AnyGame, move: MoveNode[Any], ask: Ask, effort: float = EFFORT) -> Judgement:
    """Compare a move with the best. One that looks wrong gets a longer search first."""
    for each in sorted({effort, max(effort, THOROUGH_EFFORT)}):
        (best,) = (played,) = await ask(game, move.parent, AnalysisRequest(each))
        if best.move != move.code:
            (played,) = await ask(game, move.parent, AnalysisRequest(each, among=(move.code,)))
        if verdict_on(loss := loss_by(game, played, best)) is Verdict.OK:
            break
    return Judgement(move, played, best, loss, margin_lost_by(game, played, best))


def full_effort(game: AnyGame) -> float:
    """Return the effort for a move that someone has tried, and is waiting to have judged."""
    return EFFORT_TO_SOLVE if game.type.evaluation.is_solvable else THOROUGH_EFFORT


def judgeable(game: AnyGame) -> list[MoveNode[Any]]:
    """Return the main line's moves that a player chose, before the game was over by its rules."""
    return [
        move
        for move in game.history.main_line()
        if not move.is_pass and move.move in move.before.legal_moves() and not move.before.outcome()
    ]


def is_judged(game: AnyGame, move: MoveNode[Any]) -> bool:
    """Whether a move's review is there, with all that a review of this game finds."""
    found = move.annotations.review
    return bool(found and (found.margin_lost or not game.type.evaluation.has_margins))


async def review(game: AnyGame, moves: list[MoveNode[Any]], ask: Ask) -> AsyncIterator[Judgement]:
    """Judge moves from the last one back, so that each search profits from the later ones."""
    effort = EFFORT_TO_SOLVE if game.type.evaluation.is_solvable else EFFORT
    for move in reversed(moves):
        judgement = await judge(game, move, ask, effort)
        effort = effort if judgement.best.is_exact else EFFORT
        if judgement.verdict is not Verdict.OK and not judgement.best.line:
            best = await played_out(game, move.parent, judgement.best, ask)
            judgement = judgement._replace(best=best)
        yield judgement


async def played_out(
    game: AnyGame, position: GameNode[Any], best: SearchResult, ask: Ask, effort: float = EFFORT
) -> SearchResult:
    """Return a result with a few of the moves that would follow, for an engine that gives none."""
    step, line = MoveNode(position, position.board.parse(best.move)), list[str]()
    while len(line) < PLIES_PLAYED_OUT and not step.board.outcome():
        line.append((await ask(game, step, AnalysisRequest(effort)))[0].move)
        step = MoveNode(step, step.board.parse(line[-1]))
    return best._replace(line=tuple(line))
