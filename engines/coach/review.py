"""Judging each move of a game by the chances that it lost."""

from collections.abc import AsyncIterator
from typing import Any, NamedTuple

from engines.coach.lines import Ask, played_out, remembering, shown
from engines.core.annotations import MarginLost, Verdict
from engines.core.board import PASS_CODE, Side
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
        played, best = _as_estimate(game, played), _as_estimate(game, best)
    loss = max(best.chances - played.chances, 0)
    if not game.type.evaluation.is_solvable and _turns_on_a_mate(played, best):
        return max(loss, _LOSSES[Verdict.MISTAKE])
    return loss


def _as_estimate(game: AnyGame, result: SearchResult) -> SearchResult:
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
    return next((verdict for verdict, least in _LOSSES.items() if loss >= least), Verdict.OK)


async def judge(game: AnyGame, move: MoveNode[Any], ask: Ask, effort: float = EFFORT) -> Judgement:
    """Compare a move with the best. One that looks wrong gets a longer search first."""
    for each in sorted({effort, max(effort, THOROUGH_EFFORT)}):
        (best,) = (played,) = await ask(game, move.parent, AnalysisRequest(each))
        if best.move != move.code and move.code in twins_of(game, move.before, best.move):
            best = played = best._replace(move=move.code, line=())
        elif best.move != move.code:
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


def has_verdict(game: AnyGame, move: MoveNode[Any]) -> bool:
    """Whether a move's review is there, with the margin that it lost if this game has one."""
    found = move.annotations.review
    return bool(found and (found.margin_lost or not game.type.evaluation.has_margins))


def is_judged(game: AnyGame, move: MoveNode[Any]) -> bool:
    """Whether a move has its verdict and, if that is a fault, the grounds for it."""
    found = move.annotations.review
    is_explained = found and (found.grounds or found.verdict is Verdict.OK)
    return bool(is_explained) and has_verdict(game, move)


async def review(game: AnyGame, moves: list[MoveNode[Any]], ask: Ask) -> AsyncIterator[Judgement]:
    """Judge moves from the last one back, so that each search profits from the later ones."""
    effort, following = EFFORT, None
    if game.type.evaluation.is_solvable:
        effort, ask = EFFORT_TO_SOLVE, remembering(ask)
    for move in reversed(moves):
        if game.type.evaluation.has_margins:
            judgement = following = await _judge_by_sequel(game, move, following, ask, effort)
        else:
            judgement = await judge(game, move, ask, effort)
        lost = judgement.margin_lost
        effort = effort if (lost.is_exact if lost else judgement.best.is_exact) else EFFORT
        earlier = move.annotations.review
        if {judgement.verdict, earlier.verdict if earlier else Verdict.OK} != {Verdict.OK}:
            judgement = await with_lines(game, judgement, ask)
        yield judgement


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


# In a game with margins, a move is worth what the position after it was found to be worth. So the
# review adds up: each change of the score, from the start to the end, is some move's loss.


async def _judge_by_sequel(
    game: AnyGame, move: MoveNode[Any], following: Judgement | None, ask: Ask, effort: float
) -> Judgement:
    """Compare what a move led to with the best of the other moves."""
    board = move.before
    played, is_solved = _carried_back(game, move, following)
    if not played:
        (played,) = await ask(game, move.parent, AnalysisRequest(effort, among=(move.code,)))
        is_solved = played.is_exact
    others = sorted({*map(board.code, board.legal_moves())} - twins_of(game, board, move.code))
    best, is_exact = played, is_solved
    for each in sorted({effort, max(effort, THOROUGH_EFFORT)}) if others else ():
        (rival,) = await ask(game, move.parent, AnalysisRequest(each, among=(*others,)))
        best, is_exact = _better_of(game, played, rival), is_solved and rival.is_exact
        if verdict_on(best.chances - played.chances) is Verdict.OK:
            break
    lost = MarginLost(round(margin_of(game, best)) - round(margin_of(game, played)), is_exact)
    return Judgement(move, played, best, best.chances - played.chances, lost)


def _carried_back(
    game: AnyGame, move: MoveNode[Any], following: Judgement | None
) -> tuple[SearchResult | None, bool]:
    """Return a move's value as the next move's review has it, and whether that was solved."""
    later = (node for node in move.continuation() if isinstance(node, MoveNode))
    if not (sequel := next((node for node in later if not node.is_pass), None)):
        return None, False
    if following and following.move is sequel:
        best, lost = following.best, following.margin_lost
    elif (kept := _kept_best(game, sequel)) and sequel.annotations.review:
        best, lost = kept, sequel.annotations.review.margin_lost
    else:
        return None, False
    if sequel.side is move.side:
        played = SearchResult(move.code, best.score, best.is_exact, line=(PASS_CODE, best.move))
    else:
        played = SearchResult(move.code, -best.score, best.is_exact, line=(best.move,))
    return played, bool(lost and lost.is_exact)


def _kept_best(game: AnyGame, move: MoveNode[Any]) -> SearchResult | None:
    """Return the best result before a move, as a review that was stopped has noted it."""
    found, lead = move.annotations.review, move.annotations.evaluation
    if not (found and found.margin_lost and lead):
        return None
    if found.best not in map(move.before.code, move.before.legal_moves()):
        return None  # The review may have come from any file.
    margin = (
        round(lead.value if move.side is Side.FIRST else -lead.value) + found.margin_lost.amount
    )
    chances = (found.grounds or found).first_sides_chances
    best = SearchResult(found.best, margin, is_exact=True)
    return best if found.margin_lost.is_exact or chances in (0, 1) else _as_estimate(game, best)


def _better_of(game: AnyGame, played: SearchResult, rival: SearchResult) -> SearchResult:
    """Return the result with the greater margin.

    A proved win or loss stands until a rival is clearly better or would change it. So the step
    from an estimate to a certainty falls to the last move that could have avoided it.
    """
    rival = rival if played.is_exact else _as_estimate(game, rival)
    margin = round(margin_of(game, rival))
    if margin <= round(margin_of(game, played)):
        return played
    if played.is_exact and not rival.is_exact:
        is_lost_anyway = margin < 0 and verdict_on(loss_by(game, played, rival)) is Verdict.OK
        if played.score > 0 or is_lost_anyway:
            return rival._replace(score=margin, is_exact=True)
    return rival
