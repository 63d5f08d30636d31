"""What shows of the coach's work: the analysis, and a review."""

from typing import Any

from engines.coach import tips
from engines.coach.annotation import better_line
from engines.coach.graph import ReviewGraph
from engines.coach.lines import line_of
from engines.coach.summary import Summary
from engines.core.board import Side
from engines.core.game import AnyGame
from engines.core.tree import GameNode, MoveNode
from engines.search.engine import SearchResult
from tui.control.coach.move_values import standing_of
from tui.control.view import sentences
from tui.control.view.state import (
    AnalysisState,
    BestLine,
    Faults,
    GraphPoint,
    MoveFinding,
    ReviewState,
)


def analysis(game: AnyGame, results: list[SearchResult], *, has_settled: bool) -> AnalysisState:
    """Return what has been found about the position in view."""
    if not results:
        return AnalysisState(results, has_settled, None, "", ())
    best, lines = results[0], results[: game.type.evaluation.best_lines or 1]
    return AnalysisState(
        results,
        has_settled,
        first_sides_chances=Side.FIRST.chances(best.chances, of=game.board.turn),
        progress="proved" if best.is_exact else f"depth {best.depth}",
        best_lines=tuple(_best_line(game, result) for result in lines),
    )


def review(game: AnyGame, in_view: GameNode[Any], progress: tuple[int, int] | None) -> ReviewState:
    """Return a game's review, as far as it has come."""
    moves, here = game.history.main_line(), game.history.current
    graph, summary = ReviewGraph.of(game), Summary.of(game)
    findings = summary.findings
    return ReviewState(
        graph.measure,
        tuple(
            GraphPoint(findings[move].verdict, graph.share_after(move))
            if move in findings
            else None
            for move in moves
        ),
        current=next((index for index, move in enumerate(moves) if move is here), None),
        finding=_finding(graph, in_view),
        faults=tuple(_faults(summary, side) for side in Side),
        progress=progress,
    )


def _best_line(game: AnyGame, result: SearchResult) -> BestLine:
    """Return a result with its line. A score in pawns is for the first side."""
    moves = " ".join(move.notation for move in line_of(game.history.current, result))
    value = tips.value(game, result)
    if game.type.evaluation.is_in_centipawns:
        score = str(tips.score_of(result, game.board))
        value = score if score[0] in "#-" else f"+{score}"
    return BestLine(value, moves, standing_of(result))


def _finding(graph: ReviewGraph, move: GameNode[Any]) -> MoveFinding:
    if not (isinstance(move, MoveNode) and (found := move.annotations.review)):
        return MoveFinding()
    wording, advice = graph.game.type.wording, ""
    if line := better_line(move):
        reason = sentences.reason_for_better_move(graph.game, move)
        advice = f"Best: {wording.move_name(line[0])} {reason.claim if reason else ''}".rstrip()
    elif found.best == move.code:
        advice = "The best move"
    return MoveFinding(graph.swing(move), found.verdict, advice)


def _faults(summary: Summary, side: Side) -> Faults:
    lost = summary.margin_lost(side)
    amount = f"{'' if lost.is_exact else '~'}{lost.amount} lost" if lost else ""
    return Faults(summary.in_words(side), summary.in_marks(side), amount)
