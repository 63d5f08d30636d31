"""Reviewing a game: judging each of its moves, from the last one back."""

from collections.abc import AsyncIterator
from typing import Any

from engines.coach.judgement import (
    EFFORT,
    EFFORT_TO_SOLVE,
    Judgement,
    as_estimate,
    judge,
    loss_by,
    margin_of,
    rising_efforts,
    verdict_on,
    with_lines,
)
from engines.coach.lines import Ask, remembering
from engines.core.annotations import MarginLost, Verdict
from engines.core.board import PASS_CODE, Side
from engines.core.game import AnyGame
from engines.core.tree import MoveNode
from engines.search.analysis import AnalysisRequest, twins_of
from engines.search.engine import SearchResult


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
        is_solved = lost.is_exact if lost else judgement.best.is_exact
        if not is_solved:
            effort = EFFORT  # The earlier positions are harder still.
        earlier = move.annotations.review
        was_a_fault = earlier and earlier.verdict is not Verdict.OK
        if was_a_fault or judgement.verdict is not Verdict.OK:
            judgement = await with_lines(game, judgement, ask)
        yield judgement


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
    if not others:
        return Judgement(move, played, played, 0.0, MarginLost(0, is_solved))
    for each in rising_efforts(effort):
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
    return best if found.margin_lost.is_exact or chances in (0, 1) else as_estimate(game, best)


def _better_of(game: AnyGame, played: SearchResult, rival: SearchResult) -> SearchResult:
    """Return the result with the greater margin.

    A proved win or loss stands until a rival is clearly better or would change it. So the step
    from an estimate to a certainty falls to the last move that could have avoided it.
    """
    rival = rival if played.is_exact else as_estimate(game, rival)
    margin = round(margin_of(game, rival))
    if margin <= round(margin_of(game, played)):
        return played
    if played.is_exact and not rival.is_exact:
        is_lost_anyway = margin < 0 and verdict_on(loss_by(game, played, rival)) is Verdict.OK
        if played.score > 0 or is_lost_anyway:
            return rival._replace(score=margin, is_exact=True)
    return rival
