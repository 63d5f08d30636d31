"""Judging one move by the chances that it lost."""

from typing import Any, NamedTuple

from engines.coach.lines import Ask, played_out, shown
from engines.core.annotations import MarginLost, Verdict
from engines.core.game import AnyGame
from engines.core.tree import MoveNode
from engines.search.analysis import AnalysisRequest, twins_of
from engines.search.engine import SearchResult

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
        played, best = as_estimate(game, played), as_estimate(game, best)
    loss = max(best.chances - played.chances, 0)
    if not game.type.evaluation.is_solvable and _turns_on_a_mate(played, best):
        return max(loss, _LOSSES[Verdict.MISTAKE])
    return loss


def as_estimate(game: AnyGame, result: SearchResult) -> SearchResult:
    """Return a proved margin on the scale of the estimates."""
    if not result.is_exact:
        return result
    return result._replace(score=result.score * game.type.evaluation.unit, is_exact=False)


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
    amount = max(round(margin_of(game, best)) - round(margin_of(game, played)), 0)
    return MarginLost(amount, is_exact=played.is_exact and best.is_exact)


def verdict_on(loss: float) -> Verdict:
    """Return the verdict on a move that lost so much of the expected score."""
    return next((verdict for verdict, least in _LOSSES.items() if loss >= least), Verdict.OK)


async def judge(game: AnyGame, move: MoveNode[Any], ask: Ask, effort: float = EFFORT) -> Judgement:
    """Compare a move with the best. One that looks wrong gets a longer search first."""
    for each in rising_efforts(effort):
        (best,) = (played,) = await ask(game, move.parent, AnalysisRequest(each))
        if best.move != move.code and move.code in twins_of(game, move.before, best.move):
            best = played = best._replace(move=move.code, line=())
        elif best.move != move.code:
            (played,) = await ask(game, move.parent, AnalysisRequest(each, among=(move.code,)))
        if verdict_on(loss := loss_by(game, played, best)) is Verdict.OK:
            break
    return Judgement(move, played, best, loss, margin_lost_by(game, played, best))


def rising_efforts(effort: float) -> list[float]:
    """Return the effort of a first look at a move and, unless that is thorough, of a second."""
    return [effort, THOROUGH_EFFORT] if effort < THOROUGH_EFFORT else [effort]


def full_effort(game: AnyGame) -> float:
    """Return the effort for a move that someone has tried, and is waiting to have judged."""
    return EFFORT_TO_SOLVE if game.type.evaluation.is_solvable else THOROUGH_EFFORT


async def with_lines(game: AnyGame, judgement: Judgement, ask: Ask) -> Judgement:
    """Return a judgement with the line that punishes its move, and the better line."""
    position, played, best = judgement.move.parent, judgement.played, judgement.best
    played = await shown(game, position, played, ask)
    if played.plies_to_end and played.score < 0:  # That is reason enough.
        best = await played_out(game, position, best, ask)
    else:
        best = await shown(game, position, best, ask)
    return judgement._replace(played=played, best=best)


async def compare(game: AnyGame, tried: MoveNode[Any], answer: str, ask: Ask) -> Judgement:
    """Return a try beside the move that is known to be right, with both lines."""
    effort = full_effort(game) / 4
    (played,) = await ask(game, tried.parent, AnalysisRequest(effort, among=(tried.code,)))
    (best,) = await ask(game, tried.parent, AnalysisRequest(effort, among=(answer,)))
    loss, lost = loss_by(game, played, best), margin_lost_by(game, played, best)
    return await with_lines(game, Judgement(tried, played, best, loss, lost), ask)
